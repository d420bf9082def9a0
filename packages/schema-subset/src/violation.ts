import { brandError, type Violation } from "@factgate/path/internal";

/** The most that one validation reports. */
export const MAX_VIOLATIONS = 100;

/**
 * A schema that cannot be compiled or rewritten, or an answer that cannot be decoded.
 *
 * @example
 * try {
 *   toStrict({ $ref: "other.json" });
 * } catch (error) {
 *   if (error instanceof SchemaError) console.log(error.code); // unsupported_ref
 * }
 */
export class SchemaError extends Error {
  static {
    brandError(SchemaError, "SchemaError");
  }

  override readonly name = "SchemaError";
  readonly code: "unsupported_ref" | "not_a_schema" | "too_large" | "invalid_answer";
  readonly path: string;

  constructor(code: SchemaError["code"], path: string, message: string) {
    super(`${path}: ${message}`);
    this.code = code;
    this.path = path;
  }
}

/** The error as data, for where faults are listed rather than thrown. */
export function violationOf({ path, code, message }: SchemaError): Violation {
  return { path, rule: code, message: message.slice(`${path}: `.length) };
}
