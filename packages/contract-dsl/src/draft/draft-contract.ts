import { isObject } from "@factgate/path/internal";
import { schemaIdOf } from "@factgate/projection/internal";
import { Document, visit } from "yaml";
import { parseContract } from "../parse-contract.js";
import { commentsOn } from "./comments.js";
import { type ParsedSamples, parseSamples } from "./forms.js";
import { WHOLE_TEXT, writtenForms, writtenShape } from "./front-matter.js";
import { isEmpty, type OutlineOptions, outlineOf } from "./outline.js";

/** What {@link draftContract} writes besides the fields. */
export interface DraftOptions {
  /** Default: the first schema id among the samples. */
  readonly schema?: string;
  readonly title?: string;
  /** Hides personal fields rather than leave them out. */
  readonly hide?: boolean;
  /** Default: this function, and now. */
  readonly generated?: { readonly by?: string; readonly at?: string };
}

const MAX_PATHS = 1000;
/** Half of what a contract file may hold, which leaves room for edits. */
const MAX_BYTES = 128 * 1024;
const BODY = "Drafted from samples. Remove what the model does not need before you use it.";

/**
 * The text of a contract file that names what the samples have, without what looks sensitive.
 * A sample that is a string is text. The draft copies no value but the schema id.
 * Options that no contract may hold throw an `IssueError`.
 *
 * @example
 * const text = draftContract([{ id: 7, password: "x" }], { schema: "get_user" });
 * await writeFile("contract__get-user.md", text); // names id, and leaves out password
 */
export function draftContract(samples: readonly unknown[], options: DraftOptions = {}): string {
  return writeDraft(parseSamples(samples), options);
}

/** The id that the options name, or else the first among the samples. */
export function schemaOf({ seen }: ParsedSamples, options: DraftOptions): string | undefined {
  return options.schema ?? seen.map(schemaIdOf).find(Boolean) ?? undefined;
}

/** Like {@link draftContract}, for samples that are parsed already. */
export function writeDraft(parsed: ParsedSamples, options: DraftOptions): string {
  const schema = schemaOf(parsed, options);
  const head = toYaml({
    type: "contract",
    title: options.title,
    schema,
    generated: {
      by: options.generated?.by ?? "process:factgate-contract-draft",
      at: options.generated?.at ?? new Date().toISOString(),
    },
    mask: true,
    more: true,
  });
  const { seen, unread } = parsed;
  const rest =
    seen.length === 0 || unread > seen.length
      ? toYaml({ text: WHOLE_TEXT })
      : draftFields(
          { ...parsed, seen: seen.map(withoutSchemaId) },
          { hide: options.hide ?? false, subject: schema ?? "", room: MAX_PATHS },
        );
  const text = `---\n${head}${rest}---\n\n${BODY}\n`;
  // Throws if the options hold what no contract may.
  parseContract(text, "draft");
  return text;
}

function withoutSchemaId(sample: unknown): unknown {
  if (!isObject(sample) || schemaIdOf(sample) === null) return sample;
  const { schema, ...rest } = sample;
  return Object.keys(rest).length > 0 ? rest : sample;
}

function draftFields(samples: ParsedSamples, options: OutlineOptions): string {
  const outline = outlineOf(samples, options);
  // Without fields beside it, `text` would take any text, and so what was just left out.
  const fields = isEmpty(outline.root)
    ? ""
    : toYaml({
        parse: writtenForms(outline),
        text: samples.hasShortText || undefined,
        ...writtenShape(outline.root),
      });
  const text = fields + commentsOn(outline, samples.unread);
  if (Buffer.byteLength(text) <= MAX_BYTES || options.room === 0) return text;
  return draftFields(samples, { ...options, room: Math.floor(options.room / 2) });
}

/** Each field is on a line of its own, so that a reviewer can delete it. */
function toYaml(keys: object): string {
  const document = new Document(keys, { aliasDuplicateObjects: false });
  visit(document, {
    Map(_, map) {
      map.flow = map.has("source");
    },
  });
  return document.toString({ lineWidth: 0, blockQuote: false });
}
