import type { JsonSchema } from "../json.js";
import { keywordMeantBy } from "../spelling.js";

const CONDITIONAL = "Write each case as a branch of anyOf.";
const MAP = "Use an array of { key, value } objects.";
const TUPLE = "Use an object with a property for each position.";

/** What to write instead of a keyword that the subset lacks. */
const ADVICE = new Map([
  ["oneOf", "Write anyOf."],
  ["allOf", "Merge its schemas into one."],
  ["nullable", 'Add "null" to type, or use anyOf with { "type": "null" }.'],
  ["definitions", "Write $defs, at the root."],
  ["id", "Write $id."],
  ["example", "Write examples, with a list."],
  ["not", "List what is allowed with enum or anyOf."],
  ["if", CONDITIONAL],
  ["then", CONDITIONAL],
  ["else", CONDITIONAL],
  ["dependencies", CONDITIONAL],
  ["dependentRequired", CONDITIONAL],
  ["dependentSchemas", CONDITIONAL],
  ["patternProperties", MAP],
  ["propertyNames", MAP],
  ["prefixItems", TUPLE],
  ["additionalItems", TUPLE],
]);

export function adviceFor(keyword: string, schema: JsonSchema): string {
  const meant = keywordMeantBy(keyword, schema);
  if (meant) return `Write ${meant}.`;
  return ADVICE.get(keyword) ?? "Remove it, and say what it meant in description.";
}
