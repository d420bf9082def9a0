import { countCodePoints } from "@factgate/detect/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import type { Concealer } from "./concealer.js";
import { type Keep, keptText } from "./keep.js";
import type { Place } from "./place.js";
import type { Reporter } from "./report.js";
import { TOO_DEEP } from "./walk.js";

/** What stays the same while one value is finished. */
export interface Finishing {
  readonly max: number;
  readonly keep: Keep;
  readonly masks: boolean;
  readonly concealer: Concealer;
  readonly reporter: Reporter;
}

/** A value with its texts concealed and only then cut, so that no cut leaves half a secret. */
export function finish(work: Finishing, value: JsonValue, place: Place): JsonValue {
  if (value === TOO_DEEP.list || value === TOO_DEEP.object) return value;
  if (typeof value === "string") return finishText(work, value, place);
  if (typeof value === "number") return work.concealer.number(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => finish(work, item, place.item(0, 1)));

  const result: JsonObject = {};
  for (const [position, key] of Object.keys(value).entries()) {
    const inner = value[key] ?? null;
    const kind = inner === null || inner === "" ? undefined : work.concealer.kindUnder?.(key);
    // `__proto__` is never selected, so this is a plain assignment.
    result[work.concealer.text(key, false)] = kind
      ? work.concealer.hidden(kind, inner)
      : finish(work, inner, place.key(key, position));
  }
  return result;
}

function finishText(work: Finishing, text: string, place: Place): string {
  const { max, keep, masks, concealer, reporter } = work;
  const concealed = concealer.text(text, masks);
  const fits = concealed.length <= max || countCodePoints(concealed) <= max;
  const shown = fits ? concealed : keptText(concealed, max - 1, keep);
  if (!fits) {
    reporter.truncated(place.path, "max_string_length", Math.max(max + 1, countCodePoints(text)));
  }
  const isMasked = concealed !== text && (fits || shown !== keptText(text, max - 1, keep));
  if (isMasked && concealer.losesValues) reporter.masked(place.path);
  return shown;
}

export function hasTextOver(max: number, value: JsonValue | undefined): boolean {
  if (typeof value === "string") return value.length > max;
  if (typeof value !== "object" || value === null) return false;
  if (Array.isArray(value)) return value.some((item) => hasTextOver(max, item));
  for (const key in value) if (hasTextOver(max, value[key])) return true;
  return false;
}
