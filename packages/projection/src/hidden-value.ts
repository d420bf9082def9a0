import { isData, MAX_NESTING } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";
import { asJson } from "@factgate/path/internal";
import type { Findings } from "./findings.js";

/** `null` stays, each item of a list is hidden on its own, and an object is hidden whole. */
export function hideValue(
  value: unknown,
  kind: string,
  findings: Findings,
  depth = 0,
): JsonValue | undefined {
  if (value === null) return null;
  if (!isData(value)) return undefined;
  if (!Array.isArray(value) || depth === MAX_NESTING) return findings.hide(kind, value);
  findings.copied(value.length);
  return value
    .map((item) => hideValue(asJson(item), kind, findings, depth + 1))
    .filter((item) => item !== undefined);
}
