import { CONTRACT_PREFIX } from "../load-contracts.js";
import { type DraftOptions, schemaOf, writeDraft } from "./draft-contract.js";
import { parseSamples } from "./forms.js";

const STAND_IN = "my-tool";
const RENAME = `The samples have no schema id. Replace ${STAND_IN} with the name of the tool that sent them.`;
/** Even at four bytes each, the name stays within the 255 bytes that file systems allow. */
const MAX_CHARACTERS = 50;

/** A draft that is ready for a folder: it always has a `schema`, and a name under which it loads. */
export function draftContractFile(
  samples: readonly unknown[],
  options: DraftOptions,
): { text: string; fileName: string } {
  const parsed = parseSamples(samples);
  const known = schemaOf(parsed, options);
  const schema = known ?? STAND_IN;
  const text = writeDraft(parsed, { ...options, schema });
  return { text: known === undefined ? `${text}${RENAME}\n` : text, fileName: fileNameFor(schema) };
}

function fileNameFor(schema: string): string {
  const safe = schema.normalize().replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "-");
  return `${CONTRACT_PREFIX}${Array.from(safe).slice(0, MAX_CHARACTERS).join("")}.md`;
}
