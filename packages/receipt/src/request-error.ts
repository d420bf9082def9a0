import { brandError } from "@factgate/path/internal";
import type { Violation } from "@factgate/schema-subset";

/**
 * A request that cannot be bound. It carries what an HTTP answer needs.
 *
 * @example
 * try {
 *   bindRequest({ instruction: 7 });
 * } catch (error) {
 *   if (error instanceof RequestError) console.log(error.status, error.code); // 400 invalid_request
 * }
 */
export class RequestError extends Error {
  static {
    brandError(RequestError, "RequestError");
  }

  override readonly name = "RequestError";
  readonly status = 400;
  readonly code: "invalid_request" | "output_schema_invalid";
  readonly details: { readonly violations: Violation[] };

  constructor(code: RequestError["code"], violations: Violation[]) {
    const [first, ...others] = violations;
    const more = others.length > 0 ? ` (and ${others.length} more)` : "";
    super(`${first?.path}: ${first?.message}${more}`);
    this.code = code;
    this.details = { violations };
  }
}
