import { findKnown } from "./hiding/finder.js";
import type { Memory } from "./memory.js";

/** A position in a list, or a word as programs name their arguments. */
const POSITION_OR_NAME = /^(?:\d{1,3}|\$?[a-zA-Z_-]{1,40}\d{0,2})$/;

/** A violation's path for a log. Its keys are a model's, so one that could be a value becomes `*`. */
export function eventPathOf(path: string, { handles, settings }: Memory): string {
  const isSafe = (key: string): boolean =>
    POSITION_OR_NAME.test(key) &&
    handles.withValue(key).length === 0 &&
    findKnown([handles.known, settings.detector.known], key, "pattern").length === 0;
  const [, ...keys] = path.split("/");
  return ["#", ...keys.map((key) => (isSafe(key) ? key : "*"))].join("/");
}
