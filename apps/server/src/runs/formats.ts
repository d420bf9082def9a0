import { posix } from "node:path";
import {
  documentKeys,
  type Issue,
  IssueError,
  loadDocuments,
  type Place,
  type Problem,
  table,
} from "@factgate/okf";
import { keysOfPointer, valueAt } from "@factgate/path/internal";
import { RequestError } from "@factgate/receipt";
import { checkFormat } from "@factgate/receipt/internal";
import * as z from "zod";

export interface Format {
  readonly name: string;
  readonly title: string | null;
  readonly description: string | null;
  readonly timeoutSeconds: number;
  readonly retainSeconds: number | null;
  readonly webhookUrl: string | null;
  /** What `bindRequest` takes as a format. */
  readonly terms: object;
  /** As it is bound, unless requests bring their own. */
  readonly outputSchema: { name: string; schema: Record<string, unknown> } | null;
}

const PREFIX = "format__";
const YEAR_SECONDS = 365 * 86_400;

/** `fetch` refuses a URL with a user or a password. */
function isWebhookUrl(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && !url.username && !url.password;
}

const schema = table({
  type: z.literal("format"),
  output_schema: z.unknown().optional(),
  primary_output_key: z.string().optional(),
  allowed_urls: z.array(z.string()).optional(),
  seen_in: z.unknown().optional(),
  links_seen_in: z.unknown().optional(),
  timeout_seconds: z.number().positive().max(YEAR_SECONDS).default(3600),
  retain_seconds: z
    .number()
    .positive()
    .max(100 * YEAR_SECONDS)
    .optional(),
  webhook_url: z
    .string()
    .refine(isWebhookUrl, "Give an http or https URL, without a user or a password.")
    .optional(),
  ...documentKeys,
});

/** The formats of a folder by name, with `default`. It throws an {@link IssueError} with all issues. */
export async function loadFormats(root: string | undefined): Promise<ReadonlyMap<string, Format>> {
  const formats = new Map([["default", formatOf("default", schema.parse({ type: "format" }), "")]]);
  if (root === undefined) return formats;

  const loaded = await loadDocuments(root, PREFIX, { schema });
  const issues: Issue[] = loaded.issues;
  for (const { name: path, value, body, locate } of loaded.documents) {
    const name = posix.basename(path).slice(PREFIX.length);
    if (formats.has(name)) {
      const message = `There is a format ${name} already. Rename this file.`;
      issues.push(locate({ code: "duplicate_name", message, at: [] }));
    }
    try {
      formats.set(name, formatOf(name, value, body));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      issues.push(...problemsOf(error, value).map(locate));
    }
  }
  if (issues.length > 0) throw new IssueError(issues);
  return formats;
}

function formatOf(name: string, value: z.output<typeof schema>, body: string): Format {
  const { output_schema, primary_output_key, allowed_urls, seen_in, links_seen_in } = value;
  const instructions = body.trim() || null;
  const terms = {
    instructions,
    output_schema,
    primary_output_key,
    allowed_urls,
    seen_in,
    links_seen_in,
  };
  const bound = checkFormat(terms);
  return {
    name,
    title: value.title ?? null,
    description: value.description ?? null,
    timeoutSeconds: value.timeout_seconds,
    retainSeconds: value.retain_seconds ?? null,
    webhookUrl: value.webhook_url ?? null,
    terms,
    outputSchema: bound ? { name: bound.name, schema: bound.schema } : null,
  };
}

function problemsOf({ code, details }: RequestError, frontMatter: unknown): Problem[] {
  const base = code === "output_schema_invalid" ? ["output_schema", "schema"] : [];
  return details.violations.map(({ path, rule, message }) => ({
    code: rule,
    message,
    at: placeOf([...base, ...keysOfPointer(path)], frontMatter),
  }));
}

/** A pointer writes a position in a list as text, but a place has it as a number. */
function placeOf(keys: readonly string[], frontMatter: unknown): Place {
  return keys.map((key, index) => {
    const parent = valueAt(frontMatter, keys.slice(0, index));
    return Array.isArray(parent) ? Number(key) : key;
  });
}
