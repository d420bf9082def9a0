import { appendFileSync } from "node:fs";
import { RefusedRequest } from "@factgate/model/internal";
import { hasCode } from "../failure.js";
import { openPrivateLog } from "../private-log.js";
import { send } from "./send.js";

/** The `fetch` behind the guard. It first appends each body to `sentFile`, and tells `onSent`. */
export function providerFetch(sentFile: string | undefined, onSent?: () => void): typeof fetch {
  const record = sentFile === undefined ? undefined : openPrivateLog(sentFile);
  return async (input, { method, headers, signal, body: given } = {}) => {
    const url = new URL(String(input));
    const body = typeof given === "string" ? given : undefined;
    if (body !== undefined) {
      if (record !== undefined) append(record, body);
      onSent?.();
    }
    const response = await send(url, { method, headers, signal, body }).catch((error) => {
      signal?.throwIfAborted();
      return badGateway(url, `factgate got no answer from ${url.origin} (${causeOf(error)}).`);
    });
    if (response.status < 300 || response.status >= 400) return response;
    // The agent would follow it with the request as it wrote it, real values and all.
    await response.body?.cancel();
    const advice = "Give --anthropic or --openai the final address.";
    return badGateway(url, `${url.origin} redirects, which factgate does not follow. ${advice}`);
  };
}

function append(record: number, body: string): void {
  try {
    appendFileSync(record, `${body}\n`);
  } catch {
    throw new RefusedRequest(503, "The file that --sent names cannot be written.");
  }
}

/** Only a code, since a message may hold a proxy's password. */
function causeOf(error: unknown): string {
  if (hasCode(error)) return error.code;
  return error instanceof Error && error.cause ? causeOf(error.cause) : "the connection failed";
}

function badGateway({ pathname }: URL, message: string): Response {
  const body = /\/messages\b/.test(pathname)
    ? { type: "error", error: { type: "api_error", message } }
    : { error: { message, type: "server_error", param: null, code: "factgate_bad_gateway" } };
  return Response.json(body, { status: 502 });
}
