import type { MediaFile } from "@factgate/url-gate";
import { isMediaValue } from "@factgate/url-gate/internal";
import type { Binding } from "./bind-request.js";
import { BUILT_IN_PRIMARY_ORDER } from "./built-in.js";
import { isObject } from "./request-schema.js";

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
  const { source, schema } = binding.output_schema;
  const declared = isObject(schema.properties) ? Object.keys(schema.properties) : [];
  const order = source === "default" ? BUILT_IN_PRIMARY_ORDER : declared;

  const key =
    binding.primary_output_keys.find((named) => values.has(named)) ??
    order.find((name) => mediaUrlOf(values.get(name)) !== undefined);
  if (key === undefined) return { primary_output_key: null, primary_output_url: null };
  const value = values.get(key);
  const url = mediaUrlOf(value) ?? artifacts.find((artifact) => artifact.url === value)?.url;
  return { primary_output_key: key, primary_output_url: url ?? null };
}

function mediaUrlOf(value: unknown): string | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value;
  return isMediaValue(first) ? first.url : undefined;
}
