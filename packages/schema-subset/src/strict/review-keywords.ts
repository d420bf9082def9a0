import { isString, type JsonSchema } from "../json.js";
import {
  ANNOTATIONS,
  CONSTRAINTS,
  CONSTRAINTS_BY_TYPE,
  INEXPRESSIBLE,
  isUsable,
  KEYWORDS,
  TYPES,
} from "../keywords.js";
import { keywordMeantBy, typeMeantBy } from "../spelling.js";
import type { Notes } from "./notes.js";

const READ = new Set([...CONSTRAINTS, ...ANNOTATIONS]);
const DEFINITIONS = ["$defs", "definitions"];
const OFF_WHEN_FALSE = [...INEXPRESSIBLE, "nullable"];

const TYPE_OF_CONSTRAINT = new Map(
  Object.entries(CONSTRAINTS_BY_TYPE).flatMap(([type, keywords]) =>
    keywords.map((keyword) => [keyword, type]),
  ),
);

/** Refuses a node's misspellings, and notes each keyword that the rewrite will not have as written. */
export function reviewKeywords(node: JsonSchema, path: string, notes: Notes): void {
  reviewType(node, path, notes);
  for (const keyword of writtenKeysOf(node)) {
    const meant = keywordMeantBy(keyword, node);
    if (meant) notes.misspelt(path, keyword, meant);
    const change = changeTo(keyword, node);
    if (change) notes.changed(path, change);
    else if (isUnusable(keyword, node)) notes.lost(path, `An unusable ${keyword} is dropped.`);
  }
}

/** Like {@link reviewKeywords}, for a reference beside which no constraint counts. */
export function reviewReference(node: JsonSchema, path: string, notes: Notes): void {
  reviewKeywords(node, path, notes);
  for (const keyword of writtenKeysOf(node)) {
    if (keyword === "$ref" || !CONSTRAINTS.includes(keyword)) continue;
    notes.changed(path, `${keyword} is dropped, as it means nothing beside $ref.`);
  }
}

function writtenKeysOf(node: JsonSchema): string[] {
  return Object.keys(node).filter((key) => node[key] !== undefined);
}

function reviewType({ type = [] }: JsonSchema, path: string, notes: Notes): void {
  for (const name of [type].flat()) {
    const meant = typeMeantBy(name);
    if (meant) notes.misspelt(path, "type", `"${meant}"`);
    if (!isString(name) || !TYPES.includes(name)) notes.lost(path, "An unknown type is dropped.");
  }
}

function changeTo(keyword: string, node: JsonSchema): string | undefined {
  const value = node[keyword];
  if (DEFINITIONS.includes(keyword)) {
    return `What ${keyword} holds is written where it is used, or under a new $defs.`;
  }
  if (!READ.has(keyword) || (OFF_WHEN_FALSE.includes(keyword) && value === false)) {
    return `${keyword} is dropped.`;
  }
  if (isForAnotherType(keyword, node)) return `${keyword} is dropped, as it is for another type.`;
  if (keyword === "const") return "const becomes enum.";
  if (keyword === "type" && Array.isArray(value)) return "The list of types is written out.";
  if (keyword.startsWith("exclusiveM") && typeof value === "boolean") {
    return value ? `${keyword} becomes a number.` : `${keyword} is dropped.`;
  }
  return undefined;
}

function isForAnotherType(keyword: string, { type }: JsonSchema): boolean {
  const own = TYPE_OF_CONSTRAINT.get(keyword);
  const types = [type].flat().filter((one) => isString(one) && TYPES.includes(one));
  if (own === undefined || types.length === 0) return false;
  return !types.some((one) => one === own || (one === "integer" && own === "number"));
}

/** An unusable `pattern`, `format` or `multipleOf` is noted where it is read. */
function isUnusable(keyword: string, node: JsonSchema): boolean {
  if (["pattern", "format", "multipleOf"].includes(keyword)) return false;
  return KEYWORDS.has(keyword) && !isUsable(keyword, node[keyword]);
}
