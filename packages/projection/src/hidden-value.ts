import type { Reporter } from "@factgate/compact";
import { isData } from "@factgate/compact/internal";
import { MAX_NESTING } from "@factgate/detect/internal";
import { type JsonValue, printPath } from "@factgate/path";
import { asJson, parseRowPath } from "@factgate/path/internal";
import type { Include, Shape } from "./contract.js";

/** `null` and an empty text stay, each item of a list is hidden on its own, and an object is hidden whole. */
export function hideValue(
  value: unknown,
  markOf: (hidden: unknown) => string,
  reporter?: Reporter,
  depth = 0,
): JsonValue | undefined {
  if (value === null || value === "") return value;
  if (!isData(value)) return undefined;
  if (!Array.isArray(value) || depth === MAX_NESTING) return markOf(value);
  reporter?.copied(value.length);
  return value
    .map((item) => hideValue(asJson(item), markOf, reporter, depth + 1))
    .filter((item) => item !== undefined);
}

/** The paths inside a field's value that a field beside it hides, and that it must not show instead. */
export function hiddenInside(field: Include, { include }: Shape): string[] {
  const sourcesOf = ({ source }: Include) => [source].flat().map(parseRowPath);
  const hidden = include.filter(({ hide }) => hide !== undefined).flatMap(sourcesOf);
  return sourcesOf(field).flatMap((outer) => {
    const { length } = outer.path;
    return hidden
      .filter(({ up, path }) => up === outer.up && path.length > length)
      .filter(({ path }) => printPath(path.slice(0, length)) === printPath(outer.path))
      .map(({ path }) => printPath(path.slice(length)));
  });
}
