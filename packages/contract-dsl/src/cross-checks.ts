import type { Place, Problem } from "@factgate/okf";
import { PathError, parsePath } from "@factgate/path";
import { getOwn, isObject, parseRowPath, startsOf } from "@factgate/path/internal";
import { EMPTY_SEEN_IN } from "./arguments-schema.js";
import { duplicateKeys, itemsAt } from "./duplicate-keys.js";

/** Faults that span several keys, in front matter that may have other faults too. */
export function crossChecks(frontMatter: unknown): Problem[] {
  return [
    ...duplicateKeys(frontMatter),
    ...missingPartners(frontMatter),
    ...checkRules(frontMatter, [], 0),
    ...blankSources(frontMatter),
  ];
}

/** Other keys that are left blank count as absent, but here that would turn a guard off. */
function blankSources(frontMatter: unknown): Problem[] {
  const rules = getOwn(frontMatter, "arguments");
  return Object.entries(isObject(rules) ? rules : {})
    .filter(([, rule]) => getOwn(rule, "seen_in") === null)
    .map(([path]) => ({
      code: "invalid_value",
      message: EMPTY_SEEN_IN,
      at: ["arguments", path, "seen_in"],
    }));
}

/** A key, and the keys of which it needs one beside it. */
const PARTNERS = [
  ["match", ["schema"], 'match gives a reply its schema id. Add "schema: …" to say which.'],
  ["variant_of", ["schema"], 'A variant has a schema id of its own. Add "schema: …".'],
  ["variant_of", ["match", "match_arguments"], "A variant needs match or match_arguments."],
  [
    "match_arguments",
    ["variant_of"],
    'Only a variant is chosen by arguments. Add "variant_of: …".',
  ],
] as const;

function missingPartners(frontMatter: unknown): Problem[] {
  const has = (key: string): boolean => (getOwn(frontMatter, key) ?? null) !== null;
  return PARTNERS.filter(([key, partners]) => has(key) && !partners.some(has)).map(
    ([, [partner], message]) => ({ code: "missing_key", message, at: [partner] }),
  );
}

/** `depth` is how many `^` lead from the shape to the root. */
function checkRules(shape: unknown, at: Place, depth: number): Problem[] {
  return itemsAt(shape, "lists").flatMap((rule, index) => {
    const place = [...at, "lists", index];
    const own = parsed(getOwn(rule, "path"), (text) => startsOf(parsePath(text)).length - 1);
    const most = depth + (own ?? Infinity);
    return [...pathsAboveRoot(rule, place, most), ...checkRules(rule, place, most)];
  });
}

function pathsAboveRoot(rule: unknown, at: Place, most: number): Problem[] {
  const root = Array(Math.min(most, 9)).fill("^").join(".");
  const message = `This has one ^ too many. In this list, ${root} is the root.`;
  return rowPathsOf(rule)
    .filter(({ text }) => (parsed(text, parseRowPath)?.up ?? 0) > most)
    .map(({ place }) => ({ code: "invalid_path", message, at: [...at, ...place] }));
}

function rowPathsOf(rule: unknown): { text: unknown; place: Place }[] {
  const sourcesOf = (field: unknown, place: Place) =>
    [getOwn(field, "source") ?? field]
      .flat()
      .map((text) => ({ text, place: [...place, "source"] }));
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
