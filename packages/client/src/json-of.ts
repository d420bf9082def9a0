import { invalidArgument } from "./client-error.js";

/** A value as JSON text. */
export function jsonOf(value: unknown): string {
  try {
    const json = JSON.stringify(value, keepDigits);
    if (json !== undefined) return json;
  } catch {
    // The platform's own error would name the value's keys.
  }
  throw invalidArgument("This cannot be sent as JSON. It is missing, too deep, or has a cycle.");
}

/** Beyond 2^53 a bigint is sent as text, which is what the server makes of such a number too. */
function keepDigits(_key: string, value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
