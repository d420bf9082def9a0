import type { Span } from "../span.js";

/** The span of a value that stands at `start`. */
export function personSpan(
  kind: "name" | "address" | "dob" | "id",
  start: number,
  value: string,
): Span {
  return { start, end: start + value.length, kind, value, reason: "person" };
}
