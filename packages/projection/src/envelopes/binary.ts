// No mask sees through bytes or base64, but a model does. So they are never shown as text.
import { type Range, replaceSpans } from "@factgate/detect";
import {
  asJson,
  getOwn,
  isObject,
  isStructure,
  jsonTextOf,
  setOwn,
  structureIn,
} from "@factgate/path/internal";

export const BINARY_MARK = "[binary]";

/** The payload may be wrapped into lines, and JSON or a URL may have escaped its signs. */
const DATA_URI = /\b(data:[^\s,"'<>:]{0,200};base64,)((?:[\w+/=%-]+|\\+(?:\/|u00[23][bdf]))+)/gi;
const NEXT_LINE = /(?:\r?\n|(?:\\+r)?\\+n)[ \t]*[\da-z+/]+={0,2}(?=["')<\r\n\\]|$)/iy;
const LEAST_WRAPPED_LINE = 60;

const NOT_BASE64 = /[^\w+/=\r\n-]/;
const BASE64_KEY = /(?:^|_)(?:base64|b64)(?:_|$)|[a-z]Base64$|^base64[A-Z]/;
/** Such a key may also hold a size, in digits. */
const BYTES_KEY = /[a-z]Bytes$|_bytes$/;
const PLAIN_WORD = /^[a-z]{1,10}$/;
/** For JSON that is cut off or stands in prose, and so cannot be parsed. */
const DECLARATION =
  /"encoding":\s*"base64"|"type":\s*"(?:image|audio|base64)"|"(?:blob|content_?bytes)":/i;
const QUOTED_PAYLOAD =
  /("(?:data|blob|content(?:Bytes|_bytes)?)":\s*")(?:[\w+/=]|\\[nr/]){16}[\w+/=\\]*(?="|$)/g;
const PAYLOAD_KEYS = new Set(["data", "blob", "bytes", "raw", "content", "body", "value"]);
const MEDIA_TYPE_KEYS = ["mimeType", "mime_type", "mediaType", "media_type"];
const BINARY_TYPES: readonly unknown[] = ["image", "audio", "blob", "base64"];
const MAY_HOLD_BINARY =
  /base64|b64|bytes\\*"|"(?:blob|Buffer|image|audio)\\*"|(?:mime|media)_?type/i;
/** A shorter payload could be a plain word, or equal another text by chance. */
const LEAST_UNMISTAKABLE = 16;

/** A reply with a mark for each piece of binary data. One that has none is given back as it is. */
export function withoutBinary(reply: unknown): unknown {
  if (isBytes(reply)) return BINARY_MARK;
  if (typeof reply === "string") return textWithoutBinary(reply);
  const found = findBinary(reply);
  return found.size === 0 ? reply : copyWith(reply, found);
}

export function textWithoutBinary(text: string): string {
  if (!MAY_HOLD_BINARY.test(text)) return text;
  const plain = withoutDataUris(text);
  const data = structureIn(plain);
  if (!data) return replaceSpans(plain, loosePayloadsIn(plain), () => BINARY_MARK);
  const cleared = withoutBinary(data);
  return cleared === data ? plain : (jsonTextOf(cleared) ?? BINARY_MARK);
}

/** The base64 in a text, as it is meant. Nothing if there is binary data in another form too. */
export function payloadsIn(text: string): string[] | undefined {
  if (!MAY_HOLD_BINARY.test(text)) return [];
  const payloads = dataUrisIn(text).map(({ start, end }) => text.slice(start, end));
  const plain = withoutDataUris(text);
  const data = structureIn(plain);
  if (!data)
    return payloads.concat(loosePayloadsIn(plain).map(({ start, end }) => plain.slice(start, end)));
  for (const [value, replacement] of findBinary(data)) {
    if (typeof value !== "string") return undefined;
    const inner = replacement === BINARY_MARK ? [value] : payloadsIn(value);
    if (!inner) return undefined;
    for (const payload of inner) payloads.push(payload);
  }
  return payloads;
}

function withoutDataUris(text: string): string {
  return replaceSpans(text, dataUrisIn(text), () => BINARY_MARK);
}

function dataUrisIn(text: string): Range[] {
  return Array.from(text.matchAll(DATA_URI), ({ 0: whole, 2: payload = "", index }) => {
    const end = index + whole.length;
    return { start: end - payload.length, end: endOfPayload(text, end, payload.length) };
  });
}

function loosePayloadsIn(text: string): Range[] {
  if (!DECLARATION.test(text)) return [];
  return Array.from(text.matchAll(QUOTED_PAYLOAD), ({ 0: whole, 1: key = "", index }) => ({
    start: index + key.length,
    end: index + whole.length,
  }));
}

function endOfPayload(text: string, endOfLine: number, lineLength: number): number {
  let [end, length] = [endOfLine, lineLength];
  while (length >= LEAST_WRAPPED_LINE) {
    NEXT_LINE.lastIndex = end;
    length = NEXT_LINE.exec(text)?.[0].length ?? 0;
    end += length;
  }
  return end;
}

/** Each value that must go, with what takes its place. A reply may be deep, and may hold itself. */
function findBinary(reply: unknown): Map<unknown, string> {
  const found = new Map<unknown, string>();
  // The set grows while it is walked.
  const structures = new Set([reply]);
  for (const structure of structures) {
    const holder = asJson(structure);
    if (!isStructure(holder)) continue;
    // `Object.entries` is several times slower.
    for (const key of Object.keys(holder)) {
      const value: unknown = Reflect.get(holder, key);
      const replacement = replacementOf(holder, key, value);
      if (replacement !== undefined) found.set(value, replacement);
      else if (isStructure(value)) structures.add(value);
    }
  }
  return found;
}

function replacementOf(holder: unknown, key: string, value: unknown): string | undefined {
  if (isBytes(value) || isPayload(holder, key, value)) return BINARY_MARK;
  if (typeof value !== "string") return undefined;
  const cleared = textWithoutBinary(value);
  return cleared === value ? undefined : cleared;
}

function copyWith(reply: unknown, found: ReadonlyMap<unknown, string>): unknown {
  const copies = new Map<unknown, object>();
  const copyOf = (value: unknown): unknown => {
    const json = asJson(value);
    if (!isStructure(json)) return json;
    if (!copies.has(value)) copies.set(value, Array.isArray(json) ? [] : {});
    return copies.get(value);
  };
  const root = copyOf(reply);
  for (const [structure, copy] of copies) {
    const holder = asJson(structure);
    for (const [key, value] of Object.entries(holder ?? {})) {
      const mayBeChance = typeof value === "string" && value.length < LEAST_UNMISTAKABLE;
      const goes = found.has(value) && (!mayBeChance || isPayload(holder, key, value));
      const shown = goes ? found.get(value) : copyOf(value);
      if (isObject(copy)) setOwn(copy, key, shown);
      else Reflect.set(copy, key, shown);
    }
  }
  return root;
}

/** Also a Buffer as JSON has written it. */
function isBytes(value: unknown): boolean {
  if (!isObject(value)) return false;
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return true;
  return getOwn(value, "type") === "Buffer" && Array.isArray(getOwn(value, "data"));
}

/** Whether a text is base64 by its key, or by what stands beside it. */
function isPayload(holder: unknown, key: string, value: unknown): boolean {
  if (typeof value !== "string" || value === "") return false;
  const isDeclared = PAYLOAD_KEYS.has(key)
    ? declaresBinary(holder, key, value)
    : namesBinary(key, value);
  return isDeclared && !NOT_BASE64.test(value);
}

function namesBinary(key: string, value: string): boolean {
  if (BASE64_KEY.test(key)) return !PLAIN_WORD.test(value);
  return BYTES_KEY.test(key) && /^(?=.*[A-Z])(?:.{16}|.+=$)/.test(value);
}

function declaresBinary(holder: unknown, key: string, value: string): boolean {
  if (isBase64(getOwn(holder, "encoding")) || getOwn(holder, "isBase64Encoded") === true) {
    return true;
  }
  if (key === "content" || key === "body" || key === "value") return false;
  const hasMediaType = MEDIA_TYPE_KEYS.some((name) => getOwn(holder, name) !== undefined);
  return (
    BINARY_TYPES.includes(getOwn(holder, "type")) ||
    (hasMediaType && value.length >= LEAST_UNMISTAKABLE) ||
    (key === "blob" && getOwn(holder, "uri") !== undefined)
  );
}

function isBase64(encoding: unknown): boolean {
  return typeof encoding === "string" && encoding.toLowerCase() === "base64";
}
