import { firstCodePoints } from "@factgate/compact/internal";
import { schemaIdOf } from "@factgate/projection/internal";
import { stringify } from "yaml";
import { parseContract } from "../parse-contract.js";
import { writtenFields } from "./front-matter.js";
import { type Outline, outlineOf } from "./outline.js";
import { surveyOf } from "./survey.js";

export interface DraftOptions {
  /** Default: the first schema id among the samples. */
  readonly schema?: string;
  readonly title?: string;
  /** Default: this function, and now. */
  readonly generated?: { readonly by?: string; readonly at?: string };
  /** @deprecated Use `generated.at`. */
  readonly timestamp?: string;
}

const MAX_LISTED = 40;
const MAX_LISTED_LENGTH = 120;
const BODY = "Drafted from samples. Remove what the model does not need before you use it.";

/**
 * The text of a contract file that names what the samples have, without what looks sensitive or
 * bulky. It copies no value but the schema id. Options that no contract may hold throw an `IssueError`.
 */
export function draftContract(samples: readonly unknown[], options: DraftOptions = {}): string {
  const ownId = samples.map(schemaIdOf).find(Boolean) ?? undefined;
  const survey = surveyOf(samples);
  if (ownId !== undefined && survey.keys.size > 1) survey.keys.delete("schema");
  const outline = outlineOf(survey);

  const frontMatter = {
    type: "contract",
    title: options.title,
    schema: options.schema ?? ownId,
    generated: {
      by: options.generated?.by ?? "process:factgate-contract-draft",
      at: options.generated?.at ?? options.timestamp ?? new Date().toISOString(),
    },
    ...writtenFields(outline),
  };
  const yaml = stringify(frontMatter, { lineWidth: 0, blockQuote: false });
  const text = `---\n${yaml}${omissionComments(outline)}---\n\n${BODY}\n`;
  parseContract(text, "draft");
  return text;
}

function omissionComments({ omitted }: Outline): string {
  const reasons = new Set(omitted.map(({ reason }) => reason));
  const lines = [...reasons].flatMap((reason) => {
    const paths = [
      ...new Set(omitted.filter((one) => one.reason === reason).map(({ path }) => path)),
    ];
    const listed = paths
      .slice(0, MAX_LISTED)
      .map((path) => firstCodePoints(path, MAX_LISTED_LENGTH));
    if (paths.length > MAX_LISTED) listed.push(`and ${paths.length - MAX_LISTED} more`);
    return [`# Left out (${reason}):`, ...listed.map((path) => `#   ${path}`)];
  });
  return lines.map((line) => `${line}\n`).join("");
}
