import { isUtf8 } from "node:buffer";
import { parseJson } from "@factgate/path";
import { endOfString, mayLoseNumbers, withoutByteOrderMark } from "@factgate/path/internal";
import { parseOutput } from "@factgate/receipt/internal";
import type { FastifyRequest } from "fastify";
import { ApiError } from "./api-error.js";

declare module "fastify" {
  interface FastifyContextConfig {
    /** How a long number is kept from being rounded. In a schema it has to stay a number. */
    longNumbers?: "as_text" | "as_text_in_input" | "marked";
  }
}

const MAX_DEPTH = 1000;

/** Fastify's own parser refuses `__proto__`, which is an ordinary key here. */
export function parseJsonBody(request: FastifyRequest, bytes: Buffer): unknown {
  if (bytes.length === 0) return undefined;
  const text = decode(bytes);
  if (hasManyOpenings(text) && isTooDeep(text)) {
    throw new ApiError(400, "invalid_request", `The body is nested over ${MAX_DEPTH} levels deep.`);
  }
  const { longNumbers } = request.routeOptions.config;
  if (longNumbers === "as_text") return parseJson(text);
  try {
    const json = withoutByteOrderMark(text);
    if (longNumbers === "marked") return parseOutput(json);
    const body = JSON.parse(json);
    const hasInput = longNumbers === "as_text_in_input" && (body?.input || body?.metadata);
    if (!hasInput || !mayLoseNumbers(json)) return body;
    const { input, metadata } = Object(parseJson(text));
    return { ...body, input, metadata };
  } catch {
    // This throws too, with a message that does not quote the text.
    return parseJson(text);
  }
}

function decode(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  throw new ApiError(400, "invalid_request", "The body is not UTF-8.");
}

/** Far cheaper than following the nesting, and false for most bodies. */
function hasManyOpenings(text: string): boolean {
  let count = 0;
  for (const bracket of "[{") {
    for (let at = text.indexOf(bracket); at !== -1; at = text.indexOf(bracket, at + 1)) {
      if (++count > MAX_DEPTH) return true;
    }
  }
  return false;
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length && depth <= MAX_DEPTH; at++) {
    const character = text[at];
    if (character === '"') at = (endOfString(text, at) ?? text.length) - 1;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > MAX_DEPTH;
}
