import { invalidArgument } from "./client-error.js";

/** A value as JSON text. */
export function jsonOf(value: unknown): string {
  try {
    const json = JSON.stringify(value);
    if (json !== undefined) return json;
  } catch {
    // The platform's own error would name the value's keys.
  }
  throw invalidArgument(
    "This cannot be sent as JSON. It is missing, too deep, or has a cycle or a bigint.",
  );
}
