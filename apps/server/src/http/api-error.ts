import { IssueError } from "@factgate/okf";
import { JsonError } from "@factgate/path";
import { ProjectionError } from "@factgate/projection";
import { RequestError } from "@factgate/receipt";
import { SchemaError } from "@factgate/schema-subset";
import { hasZodFastifySchemaValidationErrors } from "fastify-type-provider-zod";
import { ServiceError } from "../service-error.js";
import { shorten } from "../shorten.js";
import { withinUnion } from "./within-union.js";

/** An answer other than success. Neither its message nor its details repeat the caller's data. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: object;

  constructor(status: number, code: string, message: string, details: object = {}) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }

  envelope(requestId: string): object {
    const { code, message, details } = this;
    return { error: { code, message, details }, request_id: requestId };
  }
}

const STATUS_OF: Record<ServiceError["code"], number> = {
  invalid_request: 400,
  not_found: 404,
  no_output_schema: 409,
  run_finished: 409,
  too_many_artifacts: 409,
  too_large: 413,
  idempotency_key_reused: 422,
  output_schema_unsatisfied: 422,
  too_costly: 422,
  busy: 503,
  unavailable: 503,
};

const MAX_VIOLATIONS = 20;

/** Fastify's and Node's own messages can quote the request, so they get ours. */
export function errorForStatus(status: number): ApiError {
  if (status === 404)
    return new ApiError(404, "not_found", "There is no such route. See /openapi.json.");
  if (status === 413)
    return new ApiError(413, "too_large", "The body is over the limit, max-body-bytes.");
  if (status === 415)
    return new ApiError(415, "unsupported_media_type", "Send the body as application/json.");
  if (status === 431)
    return new ApiError(431, "too_large", "The URL and headers are over the limit.");
  if (status < 500) return new ApiError(status, "invalid_request", "The request is malformed.");
  return new ApiError(500, "internal_error", "The server failed. Its log has this request's id.");
}

export function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof ServiceError) {
    const { code, message, details, cause } = error;
    return Object.assign(new ApiError(STATUS_OF[code], code, message, details), { cause });
  }
  if (error instanceof RequestError) {
    const { listed, more } = shorten(error.details.violations);
    return new ApiError(400, error.code, error.message, { violations: listed, more });
  }
  if (error instanceof JsonError) return new ApiError(400, "invalid_request", error.message);
  if (error instanceof ProjectionError) return new ApiError(422, error.code, error.message);
  if (error instanceof SchemaError)
    return new ApiError(422, error.code, error.message, { path: error.path });
  if (error instanceof IssueError) {
    const { listed, more } = shorten(error.issues);
    const details = { issues: listed, more };
    return new ApiError(422, "invalid_contract", "The contract has issues.", details);
  }
  if (hasZodFastifySchemaValidationErrors(error)) {
    const faults = error.validation.flatMap(withinUnion);
    const violations = faults.slice(0, MAX_VIOLATIONS).map((fault) => ({
      path: `#${fault.instancePath.replace(/^\/$/, "")}`,
      rule: fault.keyword === "unrecognized_keys" ? "unknown_field" : "invalid_value",
      message: fault.message?.slice(0, 200),
    }));
    const more = faults.length - violations.length || undefined;
    const message = violations.map((one) => `${one.path}: ${one.message}`).join("; ");
    return new ApiError(400, "invalid_request", message, { violations, more });
  }
  const hasStatus = error instanceof Error && "statusCode" in error;
  return errorForStatus(hasStatus ? Number(error.statusCode) : 500);
}
