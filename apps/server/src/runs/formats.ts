import { posix } from "node:path";
import {
  documentKeys,
  type Issue,
  IssueError,
  loadDocuments,
  type Problem,
  table,
} from "@factgate/okf";
import { RequestError } from "@factgate/receipt";
import { checkFormat } from "@factgate/receipt/internal";
import * as z from "zod";

export interface Format {
  readonly timeoutMs: number;
  /** What `bindRequest` takes as a format. */
  readonly terms: object;
}

const PREFIX = "format__";
const DEFAULT_TIMEOUT_SECONDS = 3600;
const YEAR_SECONDS = 365 * 86_400;

const schema = table({
  type: z.literal("format"),
  output_schema: z.unknown().optional(),
  primary_output_key: z.string().optional(),
  allowed_urls: z.array(z.string()).optional(),
  seen_in: z.unknown().optional(),
  links_seen_in: z.unknown().optional(),
  timeout_seconds: z.number().positive().max(YEAR_SECONDS).default(DEFAULT_TIMEOUT_SECONDS),
  ...documentKeys,
});

/** The formats of a folder by name, with `default`. It throws an {@link IssueError} with all issues. */
export async function loadFormats(root: string | undefined): Promise<ReadonlyMap<string, Format>> {
  const formats = new Map<string, Format>([
    ["default", { timeoutMs: DEFAULT_TIMEOUT_SECONDS * 1000, terms: {} }],
  ]);
  if (root === undefined) return formats;

  const loaded = await loadDocuments(root, PREFIX, { schema });
  const issues: Issue[] = loaded.issues;
  for (const { name: path, value, body, locate } of loaded.documents) {
    const name = posix.basename(path).slice(PREFIX.length);
    const { output_schema, primary_output_key, allowed_urls, seen_in, links_seen_in } = value;
    const terms = {
      instructions: body.trim() || null,
      output_schema,
      primary_output_key,
      allowed_urls,
      seen_in,
      links_seen_in,
    };
    if (formats.has(name)) {
      issues.push(
        locate({
          code: "duplicate_name",
          message: `There is a format ${name} already. Rename this file.`,
          at: [],
        }),
      );
    }
    issues.push(...problemsOf(terms).map(locate));
    formats.set(name, { timeoutMs: Math.ceil(value.timeout_seconds * 1000), terms });
  }
  if (issues.length > 0) throw new IssueError(issues);
  return formats;
}

function problemsOf(terms: object): Problem[] {
  try {
    checkFormat(terms);
    return [];
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    const base = error.code === "output_schema_invalid" ? ["output_schema", "schema"] : [];
    return error.details.violations.map(({ path, rule, message }) => ({
      code: rule,
      message,
      at: [...base, ...path.split("/").slice(1)],
    }));
  }
}
