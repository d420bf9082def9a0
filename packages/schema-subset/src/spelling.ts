import { isString, type JsonSchema } from "./json.js";
import { CONSTRAINTS, TYPES } from "./keywords.js";

const BY_LOWER_CASE = new Map(CONSTRAINTS.map((keyword) => [keyword.toLowerCase(), keyword]));

const BOUND_ENDINGS = new Map<unknown, string>([
  ["string", "Length"],
  ["array", "Items"],
  ["object", "Properties"],
]);

/** What programming languages call each type. */
const TYPE_NAMES = Object.entries({
  integer: /^(?:u?int\d*|long|bigint)$/,
  number: /^(?:num|numeric|float\d*|double|decimal)$/,
  string: /^str$/,
  boolean: /^bool$/,
  array: /^(?:arr|list)$/,
  object: /^(?:obj|dict|map)$/,
  null: /^(?:none|nil)$/,
});

/** The constraint that a key of a schema was meant to be, if it is a misspelling of one. */
export function keywordMeantBy(key: string, schema: JsonSchema): string | undefined {
  const lower = key.toLowerCase();
  if (lower === "min" || lower === "max") {
    const endings = [schema.type].flat().map((type) => BOUND_ENDINGS.get(type));
    return lower + (endings.find(isString) ?? "imum");
  }
  const keyword = BY_LOWER_CASE.get(lower);
  return keyword === key ? undefined : keyword;
}

/** The type that a name was meant to be, if it is a misspelling of one. */
export function typeMeantBy(name: unknown): string | undefined {
  if (!isString(name) || TYPES.includes(name)) return undefined;
  const lower = name.trim().toLowerCase();
  const [known] = TYPE_NAMES.find(([, names]) => names.test(lower)) ?? [];
  return known ?? TYPES.find((type) => isWithinOneSlip(lower, type));
}

/** A slip is a letter that is added, missing, wrong, or swapped with the next. */
function isWithinOneSlip(typed: string, word: string): boolean {
  const at = [...word, ""].findIndex((letter, index) => letter !== typed.charAt(index));
  if (at === -1) return true;
  const [rest, wanted] = [typed.slice(at), word.slice(at)];
  const swapped = wanted.charAt(1) + wanted.charAt(0) + wanted.slice(2);
  const afterSlip = [wanted, wanted.slice(1)];
  return afterSlip.includes(rest.slice(1)) || rest === wanted.slice(1) || rest === swapped;
}
