import { MAX_NESTING } from "@factgate/detect/internal";
import { asJson, isNumeric } from "@factgate/path/internal";
import type { ValueType } from "./contract.js";

/** Whether a field with this `type` takes a value. `null` is of every type. */
export function fitsType(value: unknown, type: ValueType | undefined): boolean {
  if (type === undefined || value === null) return true;
  // A long number is kept as its digits, so it is of both types.
  if (type === "number" && typeOf(value) === "string") return isNumeric(String(value));
  return type === "scalar" ? holdsNoObject(value) : typeOf(value) === type;
}

/** The type that a value has as a fact. */
function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "list";
  return typeof value === "bigint" ? "string" : typeof value;
}

function holdsNoObject(value: unknown, depth = 0): boolean {
  if (!Array.isArray(value)) return value === null || typeof value !== "object";
  return depth < MAX_NESTING && value.every((item) => holdsNoObject(asJson(item), depth + 1));
}
