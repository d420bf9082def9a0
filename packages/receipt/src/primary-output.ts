import { isObject } from "@factgate/path/internal";
import type { Violation } from "@factgate/schema-subset";
import type { MediaFile } from "@factgate/url-gate";
import { isMediaValue, keysOfPartsAsPosters, wholeIsAPartAt } from "@factgate/url-gate/internal";
import type { Binding } from "./binding.js";
import { BUILT_IN_PRIMARY_ORDER } from "./built-in.js";
import { schemaHasPath } from "./schema-has-path.js";

interface Primary {
  primary_output_key: string | null;
  primary_output_url: string | null;
}

/** The one thing to show. A named key is final even without a file, so a scene never stands in. */
export function primaryOutput(
  binding: Binding,
  output: unknown,
  artifacts: readonly MediaFile[],
): Primary {
  const values = new Map(isObject(output) ? Object.entries(output) : []);
  const posters = keysOfPartsAsPosters(output, artifacts);
  const isShowable = (key: string) =>
    mediaUrlOf(values.get(key)) !== undefined && !posters.has(key);

  const key = namedKeyOf(binding, output) ?? orderOf(binding, [...values.keys()]).find(isShowable);
  if (key === undefined) return { primary_output_key: null, primary_output_url: null };
  const value = values.get(key);
  const url = mediaUrlOf(value) ?? artifacts.find((artifact) => artifact.url === value)?.url;
  return { primary_output_key: key, primary_output_url: url ?? null };
}

/** A scene's video may be a poster, but not under the key that is named as the primary output. */
export function posterViolations(
  binding: Binding,
  output: unknown,
  artifacts: readonly MediaFile[],
): Violation[] {
  const key = namedKeyOf(binding, output);
  const path = key === undefined ? undefined : keysOfPartsAsPosters(output, artifacts).get(key);
  return path === undefined ? [] : [wholeIsAPartAt(path)];
}

/** Under a rewrite, a model's `null` for an optional property is decoded to no property at all. */
function namedKeyOf(
  { primary_output_keys, rewrite, output_schema }: Binding,
  output: unknown,
): string | undefined {
  const isDeclared = (key: string) =>
    rewrite !== undefined && schemaHasPath(output_schema.schema, [{ kind: "key", key }]);
  return primary_output_keys.find(
    (key) => isObject(output) && (Object.hasOwn(output, key) || isDeclared(key)),
  );
}

/** The root of a schema that is rewritten may declare its properties elsewhere, as behind a `$ref`. */
function orderOf({ output_schema: { source, schema } }: Binding, present: string[]): string[] {
  if (source === "default") return BUILT_IN_PRIMARY_ORDER;
  return [...(isObject(schema.properties) ? Object.keys(schema.properties) : []), ...present];
}

function mediaUrlOf(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isMediaValue(first) ? first.url : undefined;
}
