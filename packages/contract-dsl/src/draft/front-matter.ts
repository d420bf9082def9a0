import { snakeCase } from "@factgate/detect/internal";
import { type Path, printPath } from "@factgate/path";
import { DEFAULT_OUTPUT } from "../contract-schema.js";
import { createNamer } from "../fact-names.js";
import { KIND } from "../field-schema.js";
import type { DraftField, DraftShape, Outline } from "./outline.js";

/** The limit for text that is the substance of a reply. A log's error is at its end. */
export const WHOLE_TEXT = { max_string_length: 20_000, keep: "ends" } as const;
/** Rows share a reply between them. */
const TEXT_IN_ROW = { max_string_length: 2000, keep: "ends" } as const;

/** Last keys that say little without the key before them. */
const VAGUE =
  /^(?:id|name|type|kind|key|code|value|text|title|label|login|state|status|url|count|total|ref|sha|date|description|enabled)$/i;

/** The `parse` of a draft, as it is written in a file. */
export function writtenForms({ forms }: Outline): unknown {
  return forms.size > (forms.has("$") ? 1 : 0) ? forms : forms.get("$");
}

/** The `key_as`, `include` and `lists` of the root or of a list rule, as they are written. */
export function writtenShape({ path, fields, lists }: DraftShape): object {
  const isRoot = path.length === 0;
  const { keys, spareKey } = keysFor(
    [...lists.map((list) => list.path), ...fields.map(({ source }) => source)],
    isRoot ? DEFAULT_OUTPUT : "items",
  );
  const include = fields.map((field) => writtenField(field, keys.get(field.source) ?? "", isRoot));
  const rules = lists.map((list) => ({
    path: printPath(list.path),
    output: keys.get(list.path),
    required: list.isRequired || undefined,
    ...writtenShape(list),
  }));
  return {
    key_as: path.at(-1)?.kind === "values" ? spareKey : undefined,
    include: include.length > 0 ? include : undefined,
    lists: rules.length > 0 ? rules : undefined,
  };
}

const keysIn = (path: Path): string[] =>
  path.flatMap((step) => (step.kind === "key" && step.key !== "" ? [step.key] : []));

/** Shallow fields choose first, so that they get the short keys. */
function keysFor(paths: readonly Path[], unnamedList: string) {
  const namer = createNamer([]);
  const keyFor = (path: Path): string => {
    const keys = keysIn(path);
    if (keys.length === 0) keys.push(path.length > 0 ? unnamedList : "value");
    if (VAGUE.test(keys.at(-1) ?? "")) keys.push(keys.splice(-2).join("_"));
    return namer({ source: printPath(keys.map((key) => ({ kind: "key", key }))) }).key;
  };
  const shallowFirst = paths.toSorted((a, b) => a.length - b.length);
  const keys = new Map(shallowFirst.map((path) => [path, keyFor(path)]));
  return { keys, spareKey: namer({ source: "key" }).key };
}

function writtenField(field: DraftField, key: string, isRoot: boolean): object {
  const { source, isHidden, isLong, isRequired } = field;
  const named = { source: printPath(source), as: key === keysIn(source).at(-1) ? undefined : key };
  if (isHidden) return { ...named, hide: KIND.test(key.toLowerCase()) || kindFor(key) };
  const limit = isRoot ? WHOLE_TEXT : TEXT_IN_ROW;
  return {
    ...named,
    type: "scalar",
    required: isRequired || undefined,
    compact: isLong ? limit : undefined,
  };
}

function kindFor(key: string): string {
  const kind = snakeCase(key);
  return KIND.test(kind) ? kind : "personal";
}
