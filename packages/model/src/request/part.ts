// The places in a request where data stands. Each can be read, and written in place.
import { isObject, parseExact, stringifyExact } from "@factgate/path/internal";
import { type Json, textAt } from "../json.js";
import { RefusedRequest } from "../refused-request.js";

export type Part = (
  | { readonly kind: "user" | "app" | "other" }
  | { readonly kind: "call"; readonly id: string; readonly name: string }
  | { readonly kind: "result"; readonly id: string; readonly isError: boolean }
) & {
  /** For a result, its blocks of text. */
  readonly value: unknown;
  /** A result is given as many texts as it had, or one text in place of all its content. */
  readonly write: (value: unknown) => void;
};

export interface Message {
  readonly isAssistant: boolean;
  readonly parts: readonly Part[];
}

export type Voice = "user" | "app" | "other";

const STRUCTURE =
  /^(?:type|role|id|\w+_id|status|phase|cache_control|signature|encrypted_content)$/;

export function voiceOf(role: unknown): Voice {
  if (role === "user") return "user";
  return role === "system" || role === "developer" ? "app" : "other";
}

/** Only a text is somebody's words. */
export function valueAt(holder: Json, key: string, voice: Voice = "other"): Part[] {
  const value = holder[key];
  if (value === "" || value === undefined || value === null || typeof value === "boolean")
    return [];
  const write = (written: unknown): void => {
    holder[key] = written;
  };
  return [{ kind: typeof value === "string" ? voice : "other", value, write }];
}

/** The fields that are not known to be structure. One that we have never heard of is protected, with its name as its label. */
export function restOf(holder: Json, known: readonly string[] = []): Part[] {
  const keys = Object.keys(holder).filter((key) => !known.includes(key) && !STRUCTURE.test(key));
  const filled = keys.filter((key) => holder[key] !== null && typeof holder[key] !== "boolean");
  if (filled.length === 0) return [];
  function write(written: unknown): void {
    for (const key of filled) delete holder[key];
    Object.assign(holder, written);
  }
  const value = Object.fromEntries(filled.map((key) => [key, holder[key]]));
  return [{ kind: "other", value, write }];
}

/** A list that must hold only objects. */
export function listAt(holder: Json, key: string): Json[] {
  const list = holder[key] ?? [];
  if (Array.isArray(list) && list.every(isObject)) return list;
  throw new RefusedRequest(400, `Its ${key} must be a list of objects.`);
}

/** A text, or a list of blocks. */
export function contentAt(
  holder: Json,
  key: string,
  voice: Voice,
  ofBlock: (block: Json) => Part[],
): Part[] {
  return Array.isArray(holder[key])
    ? listAt(holder, key).flatMap(ofBlock)
    : valueAt(holder, key, voice);
}

export function textBlock(block: Json, voice: Voice, known: readonly string[] = []): Part[] {
  return [...valueAt(block, "text", voice), ...restOf(block, ["text", ...known])];
}

/** A call whose arguments are the value at `key`, or with `isJsonText` that value's JSON. */
export function callAt(
  holder: Json,
  key: string,
  id: unknown,
  name: unknown,
  isJsonText = false,
): Part {
  const parsed = isJsonText ? parsedOrNot(textAt(holder, key)) : undefined;
  return {
    kind: "call",
    id: String(id),
    name: String(name),
    value: parsed ?? holder[key] ?? null,
    write(written) {
      holder[key] = parsed === undefined ? written : stringifyExact(written);
    },
  };
}

export function parsedOrNot(text: string | undefined): unknown {
  try {
    return text === undefined ? undefined : parseExact(text);
  } catch {
    return undefined;
  }
}
