import { replaceSpans } from "@factgate/detect";
import { findEntries } from "@factgate/detect/internal";
import type { Place } from "./place.js";
import type { Reporter } from "./report.js";

/**
 * A text without the dropped and excluded entries of any JSON in it, and with only the last of a
 * repeated key. What cannot be read is cut. All else stays byte for byte.
 */
export function dropEntries(
  text: string,
  place: Place,
  { dropsKey, reporter }: { dropsKey: (key: string) => boolean; reporter: Reporter },
): string {
  return replaceSpans(text, findEntries(text, place, dropsKey), ({ cause, place: { path } }) => {
    if (cause === "sensitive") reporter.dropped(path);
    if (cause === "too_deep") reporter.truncated(path, "max_depth", 1);
    if (cause === "too_long") reporter.truncated(path, "max_string_length", text.length);
    return cause === "sensitive" || cause === "repeated" ? "" : "…";
  });
}
