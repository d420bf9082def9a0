import { getOwn, isObject } from "@factgate/path/internal";

/** Why the extractor gave no answer. It holds nothing of the run, so it is safe to log. */
export interface ExtractorFailure {
  /** Only `unavailable` is an outage. The others count as no answer. */
  readonly cause:
    | "schema_unfit"
    | "request_refused"
    | "model_refused"
    | "not_json"
    | "undecodable"
    | "unavailable";
  /** Of the endpoint's error. */
  readonly status?: number;
  /** The endpoint's or the system's code, the error's name, or the completion's `finish_reason`. */
  readonly code?: string;
}

const ABOUT_THE_RUN =
  /schema|response_format|grammar|content|context|token|policy|filter|prompt|safety/i;
const ABOUT_THE_SETUP =
  /api.?key|(?:invalid|expired|access|bearer).token\b|authenticat|authoriz|content-type/i;
/** A code is a name. Anything longer could be a message, which may quote the run. */
const CODE = /^[\w.-]{1,64}$/;

/** A 400 about the schema or the content would come again, whereas one about the model's name can be mended. */
export function failureOf(error: unknown): ExtractorFailure {
  const status = isObject(error) && typeof error.status === "number" ? error.status : undefined;
  const isRefusal = isBadRequest(error, ABOUT_THE_RUN) && !isBadRequest(error, ABOUT_THE_SETUP);
  const cause = isRefusal ? "request_refused" : "unavailable";
  return { cause, status, code: codeOf(error) };
}

/** Whether this is a 400 whose words match. */
export function isBadRequest(error: unknown, words: RegExp): boolean {
  if (!isObject(error) || error.status !== 400) return false;
  return words.test([error.param, error.code, error.message].join(" "));
}

/** The client wraps a system's error twice, and only that says what went wrong. */
function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const cause = getOwn(error, "cause");
  const codes = [Reflect.get(error, "code"), codeOf(cause), error.constructor.name];
  return codes.find((code) => typeof code === "string" && CODE.test(code));
}
