import type { Violation } from "@factgate/schema-subset";

/** A request that cannot be bound. It carries what an HTTP answer needs. */
export class RequestError extends Error {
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
