type Code =
  | "busy"
  | "idempotency_key_reused"
  | "invalid_request"
  | "no_output_schema"
  | "not_found"
  | "output_schema_unsatisfied"
  | "run_finished"
  | "too_costly"
  | "too_large"
  | "too_many_artifacts"
  | "unavailable";

/** Why runs, storage or the workers refuse something. It knows nothing of HTTP, and repeats no data. */
export class ServiceError extends Error {
  override readonly name = "ServiceError";
  readonly code: Code;
  readonly details: object;

  constructor(code: Code, message: string, details: object = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function unavailable(part: string, cause: unknown): ServiceError {
  const error = new ServiceError("unavailable", `The ${part} is unavailable. Try again.`);
  return Object.assign(error, { cause });
}

export function hasCode(error: unknown, code: Code): error is ServiceError {
  return error instanceof ServiceError && error.code === code;
}
