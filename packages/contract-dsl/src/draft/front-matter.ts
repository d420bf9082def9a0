import { type Path, printPath } from "@factgate/path";
import { createNamer } from "../fact-names.js";
import type { DraftField, DraftShape, Outline } from "./outline.js";

/** Last keys that say little without the key before them. */
const VAGUE =
  /^(?:id|name|type|kind|key|code|value|text|title|label|login|state|status|url|count|total|ref|sha|date|description|enabled)$/i;

/** The `include`, `dynamic` and `lists` of a draft, as they are written in a file. */
export function writtenFields({ root, lists }: Outline): object {
  const keys = keysFor([...lists.map(({ path }) => path), ...sourcesOf(root)]);
  const rules = lists.map((list) => ({
    path: printPath(list.path),
    output: keys.get(list.path),
    ...writtenShape(list, keysFor(sourcesOf(list))),
  }));
  return { ...writtenShape(root, keys), lists: rules.length > 0 ? rules : undefined };
}

const sourcesOf = ({ fields }: DraftShape): Path[] => fields.map(({ source }) => source);

const keysIn = (path: Path): string[] =>
  path.flatMap((step) => (step.kind === "key" && step.key !== "" ? [step.key] : []));

/** Shallow fields choose first, so that they get the short keys. */
function keysFor(paths: readonly Path[]): Map<Path, string> {
  const namer = createNamer([]);
  const keyFor = (path: Path): string => {
    const keys = keysIn(path);
    if (keys.length === 0) keys.push(path.length > 0 ? "results" : "value");
    if (VAGUE.test(keys.at(-1) ?? "")) keys.push(keys.splice(-2).join("_"));
    return namer({ source: printPath(keys.map((key) => ({ kind: "key", key }))) }).key;
  };
  const shallowFirst = paths.toSorted((a, b) => a.length - b.length);
  return new Map(shallowFirst.map((path) => [path, keyFor(path)]));
}

function writtenShape({ fields }: DraftShape, keys: ReadonlyMap<Path, string>): object {
  const written = ({ source, needsMask }: DraftField) => ({
    source: printPath(source),
    as: keys.get(source) === keysIn(source).at(-1) ? undefined : keys.get(source),
    compact: needsMask ? { mask: true } : undefined,
  });
  // A shape has one `dynamic`. Any other map is included, which compacts it just the same.
  const dynamic = fields.find(({ isMap }) => isMap);
  const include = fields.filter((field) => field !== dynamic).map(written);
  return {
    include: include.length > 0 ? include : undefined,
    dynamic: dynamic && written(dynamic),
  };
}
