import { ClientError } from "@factgate/client";
import { Failure } from "../failure.js";

const UNREACHABLE = new Set(["unreachable", "redirected"]);

/** Throws a client's error in the command's words, and any other as it is. */
export function rethrowAsFailure(error: unknown): never {
  if (!(error instanceof ClientError)) throw error;
  const { details } = error;
  const file = typeof details.file_name === "string" ? `${details.file_name}: ` : "";
  const code = UNREACHABLE.has(error.code) ? "unreachable" : error.code;
  throw Object.assign(new Failure(code, file + messageOf(error)), { details });
}

function messageOf({ code, message, status }: ClientError): string {
  if (UNREACHABLE.has(code)) return "The server could not be reached. Check --server.";
  if (code === "no_such_file") return "A $file in output.json names no file in FACTGATE_OUT.";
  if (status === null || code === "bad_answer") return message;
  return `${code}: ${message}${status === 401 ? " Set FACTGATE_API_KEY." : ""}`;
}
