import type { Place, Problem } from "@factgate/okf";
import { PathError, parsePath } from "@factgate/path";
import { getOwn, isObject, parseRowPath, startsOf } from "@factgate/path/internal";
import { duplicateKeys, itemsAt } from "./duplicate-keys.js";

/** Faults that span several keys, in front matter that may have other faults too. */
export function crossChecks(frontMatter: unknown): Problem[] {
  return [
    ...duplicateKeys(frontMatter),
    ...matchWithoutSchema(frontMatter),
    ...itemsAt(frontMatter, "lists").flatMap((rule, index) =>
      pathsAboveRoot(rule, ["lists", index]),
    ),
  ];
}

function matchWithoutSchema(frontMatter: unknown): Problem[] {
  if (!getOwn(frontMatter, "match") || (getOwn(frontMatter, "schema") ?? null) !== null) return [];
  const message = 'match gives a reply its schema id. Add "schema: …" to say which.';
  return [{ code: "missing_key", message, at: ["schema"] }];
}

function pathsAboveRoot(rule: unknown, at: Place): Problem[] {
  const most =
    parsed(getOwn(rule, "path"), (text) => startsOf(parsePath(text)).length - 1) ?? Infinity;
  const root = Array(Math.min(most, 9)).fill("^").join(".");
  const message = `This has one ^ too many. In this list, ${root} is the root.`;
  return rowPathsOf(rule)
    .filter(({ text }) => (parsed(text, parseRowPath)?.up ?? 0) > most)
    .map(({ place }) => ({ code: "invalid_path", message, at: [...at, ...place] }));
}

function rowPathsOf(rule: unknown): { text: unknown; place: Place }[] {
  const sourcesOf = (field: unknown, place: Place) =>
    [getOwn(field, "source")].flat().map((text) => ({ text, place: [...place, "source"] }));
  const where = getOwn(rule, "where");
  return [
    ...itemsAt(rule, "include").flatMap((field, index) => sourcesOf(field, ["include", index])),
    ...sourcesOf(getOwn(rule, "dynamic"), ["dynamic"]),
    ...Object.keys(isObject(where) ? where : {}).map((text) => ({ text, place: ["where", text] })),
  ];
}

/** A path that does not parse is the schema's to report. */
function parsed<Value>(text: unknown, parse: (text: string) => Value): Value | undefined {
  try {
    return typeof text === "string" ? parse(text) : undefined;
  } catch (error) {
    if (error instanceof PathError) return undefined;
    throw error;
  }
}
