import { getOwn, isObject } from "@factgate/path/internal";
import type { GatewayOptions } from "../options.js";
import { protectTexts, type TextSource } from "../protect-texts.js";

/** The fields of resources, prompts and their blocks. Any other could hold what no mask has seen. */
const TEXTS = new Set(["text", "title", "description", "name", "values"]);
const HOLDERS = new Set([
  "contents",
  "messages",
  "content",
  "resource",
  "arguments",
  "completion",
  "annotations",
]);
const KEPT = new Set([
  ...["type", "uri", "uriTemplate", "mimeType", "size", "role", "required", "total", "hasMore"],
  ...["audience", "priority", "lastModified", "blob", "data"],
]);
const NO_MEDIA = "Binary content is left out, since what it holds cannot be hidden.";

type Change = (text: string) => string;

/** A copy with handles in its texts. With `keepsNames`, names are keys that the client sends back. */
export async function protectParts(
  value: unknown,
  { keepsNames = false, ...source }: TextSource & { readonly keepsNames?: boolean },
  options: GatewayOptions,
): Promise<unknown> {
  if (options.unmatched === "pass") return value;

  function copy(part: unknown, change: Change): unknown {
    if (typeof part === "string") return change(part);
    if (Array.isArray(part)) return part.map((item) => copy(item, change));
    if (!isObject(part)) return undefined;
    const standIn = options.conversation.media ? undefined : inPlaceOfMedia(part);
    if (standIn) return standIn;
    const fields = Object.entries(part).flatMap(([key, inner]) => {
      if (KEPT.has(key) || (keepsNames && key === "name")) return [[key, inner]];
      return TEXTS.has(key) || HOLDERS.has(key) ? [[key, copy(inner, change)]] : [];
    });
    return Object.fromEntries(fields);
  }

  const texts: string[] = [];
  copy(value, (text) => String(texts.push(text)));
  const shown = (await protectTexts(texts, source, options)).values();
  return copy(value, () => shown.next().value ?? "");
}

function inPlaceOfMedia(part: object): object | undefined {
  if (getOwn(part, "data") !== undefined) return { type: "text", text: NO_MEDIA };
  if (getOwn(part, "blob") === undefined) return undefined;
  return { uri: getOwn(part, "uri"), mimeType: "text/plain", text: NO_MEDIA };
}
