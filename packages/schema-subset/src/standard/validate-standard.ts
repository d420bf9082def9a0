import type { Violation } from "@factgate/path/internal";
import type { StandardSchema } from "./standard-schema.js";
import { violationsOf } from "./violations-of.js";

/** A value as a library's schema gives it, with defaults and transforms applied, or its violations. */
export async function validateStandard(
  schema: StandardSchema,
  value: unknown,
): Promise<{ value: unknown } | { violations: Violation[] }> {
  try {
    const verdict = await schema["~standard"].validate(value);
    if (!verdict.issues) return { value: verdict.value };
    return { violations: violationsOf(verdict.issues, value) };
  } catch {
    // A transform such as `new URL(text)` throws at a bad value, and its error may repeat it.
    const message = "A refinement or transform of the schema threw an error.";
    return { violations: [{ path: "#", rule: "custom", message }] };
  }
}
