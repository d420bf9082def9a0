import { type DraftOptions, schemaOf, writeDraft } from "./draft-contract.js";
import { parseSamples } from "./forms.js";

const STAND_IN = "my-tool";
const RENAME = `The samples have no schema id. Replace ${STAND_IN} with the name of the tool that sent them.`;

/** A draft that is ready for a folder, where a contract without a `schema` is never chosen. */
export function draftWithSchema(samples: readonly unknown[], options: DraftOptions): string {
  const parsed = parseSamples(samples);
  const known = schemaOf(parsed, options);
  const text = writeDraft(parsed, { ...options, schema: known ?? STAND_IN });
  return known === undefined ? `${text}${RENAME}\n` : text;
}
