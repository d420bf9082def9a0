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
const ABOUT_THE_FEATURE = /json_schema|response.format|structured.output/i;
const LACKING =
  /not (?:\w+ )?(?:support|available|implemented)|n't support|unsupported|unavailable|unknown (?:variant|field|parameter)|unrecognized|json_object/i;
const ABOUT_ONE_SCHEMA = /invalid (?:json )?schema|keyword|json_schema\.schema/i;
/** A code is a name. Anything longer could be a message, which may quote the run. */
const CODE = /^[\w.-]{1,64}$/;

/** A refusal of the schema or the content would come again, whereas a wrong model or key can be mended. */
export function failureOf(error: unknown): ExtractorFailure {
  const status = isObject(error) && typeof error.status === "number" ? error.status : undefined;
  const cause = isAboutTheRun(error, status) ? "request_refused" : "unavailable";
  return { cause, status, code: codeOf(error) };
}

function isAboutTheRun(error: unknown, status: number | undefined): boolean {
  if (status === 413) return true;
  if (isBadRequest(error, ABOUT_THE_SETUP) || lacksJsonSchema(error)) return false;
  return status === 422 || isBadRequest(error, ABOUT_THE_RUN);
}

/** Whether the model takes no schema at all, rather than not this one. */
function lacksJsonSchema(error: unknown): boolean {
  const says = (words: RegExp) => isBadRequest(error, words);
  return says(ABOUT_THE_FEATURE) && says(LACKING) && !says(ABOUT_ONE_SCHEMA);
}

/** Whether this is a 400 or a 422 whose words match. */
export function isBadRequest(error: unknown, words: RegExp): boolean {
  if (!isObject(error) || (error.status !== 400 && error.status !== 422)) return false;
  return words.test([error.param, error.code, error.message].join(" "));
}

/** The client wraps a system's error twice, and only that says what went wrong. */
function codeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const cause = getOwn(error, "cause");
  const codes = [Reflect.get(error, "code"), codeOf(cause), error.constructor.name];
  return codes.find((code) => typeof code === "string" && CODE.test(code));
}
