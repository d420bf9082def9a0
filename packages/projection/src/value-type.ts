import type { ValueType } from "./contract.js";

/** Whether a field with this `type` takes a value. `null` is of every type. */
export function fitsType(value: unknown, type: ValueType | undefined): boolean {
  return type === undefined || value === null || typeOf(value) === type;
}

/** The type that a value has as a fact. */
function typeOf(value: unknown): string {
  if (Array.isArray(value)) return "list";
  return typeof value === "bigint" ? "string" : typeof value;
}
