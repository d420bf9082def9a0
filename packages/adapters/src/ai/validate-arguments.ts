import { getOwn, pointerTo } from "@factgate/path/internal";
import { type Schema, TypeValidationError } from "ai";

type Validation = Awaited<ReturnType<NonNullable<Schema["validate"]>>>;

const MAX_ISSUES = 10;

/**
 * Applies a tool's own schema to the admitted arguments. A validator's message may repeat a value in
 * any spelling, so once a handle was put back, the error names only places in what the model wrote.
 */
export async function validateArguments(
  schema: Schema,
  written: unknown,
  admitted: unknown,
): Promise<Validation> {
  const result = await validate(schema, admitted);
  if (result.success) return result;
  const lines = issuesOf(result.error).map((issue) => describe(issue, written, admitted));
  const message = ["The arguments do not fit the tool's schema.", ...new Set(lines)].join("\n");
  return { success: false, error: new Error(message) };
}

async function validate(schema: Schema, value: unknown): Promise<Validation> {
  try {
    return (await schema.validate?.(value)) ?? { success: true, value };
  } catch (cause) {
    return { success: false, error: new TypeValidationError({ value, cause }) };
  }
}

/** zod's errors have `issues`, and the SDK gives those of other libraries as a cause. */
function issuesOf(error: Error): unknown[] {
  const issues = "issues" in error ? error.issues : error.cause;
  return Array.isArray(issues) ? issues.slice(0, MAX_ISSUES) : [error];
}

function describe(issue: unknown, written: unknown, admitted: unknown): string {
  const pointer = pointerOf(getOwn(issue, "path"), written);
  const message = getOwn(issue, "message");
  const hasHandles = JSON.stringify(written) !== JSON.stringify(admitted);
  const mayRepeat = !hasHandles && typeof message === "string";
  return `${pointer}: ${mayRepeat ? message : "missing or not valid"}`;
}

/** Ends at a handle, since the keys of a hidden object are hidden too. */
function pointerOf(path: unknown, written: unknown): string {
  let pointer = "#";
  let value = written;
  for (const step of Array.isArray(path) ? path : []) {
    if (typeof value !== "object" || value === null) break;
    const key = String(getOwn(step, "key") ?? step);
    pointer = pointerTo(pointer, key);
    value = Reflect.get(value, key);
  }
  return pointer;
}
