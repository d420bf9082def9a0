import { getOwn, isObject, jsonIn, jsonTextOf, listAt, structureIn } from "@factgate/path/internal";
import type { Caveat } from "../caveat.js";
import { withoutBinary } from "./binary.js";
import type { Part, Reading } from "./part.js";

const RESULT_KEYS = new Set(["content", "structuredContent", "isError", "_meta", "resultType"]);
const RECORD_KEYS = ["role", "id", "type"];
const MEDIA_TYPES: readonly unknown[] = ["image", "audio"];
const BLOCK_TYPES = [...MEDIA_TYPES, "text", "blob", "resource", "resource_link"];

/** Whether a value could be what an MCP client gives for a call. */
export function isToolResult(value: unknown): boolean {
  const content = getOwn(value, "content");
  const isStructured = getOwn(value, "structuredContent") !== undefined;
  if (!Array.isArray(content)) return isStructured && content === undefined;
  if (content.length === 0) return isStructured || getOwn(value, "isError") === true;
  return content.every((block) => BLOCK_TYPES.includes(getOwn(block, "type")));
}

/** Whether it has nothing else either, so that nothing is lost if it is never read as it is. */
export function isBareToolResult(value: unknown): boolean {
  return (
    isObject(value) &&
    isToolResult(value) &&
    Object.keys(value).every((key) => RESULT_KEYS.has(key))
  );
}

/** Whether it only looks like one: a model's message has `content` too, and a contract may name that. */
export function isRecordWithContent(value: unknown): boolean {
  const isRecord = RECORD_KEYS.some((key) => getOwn(value, key) !== undefined);
  return isRecord && getOwn(value, "structuredContent") === undefined;
}

/** Whether a result has an image or a sound. */
export function hasMedia(result: unknown): boolean {
  return listAt(result, "content").some((block) => MEDIA_TYPES.includes(getOwn(block, "type")));
}

/** The data of a result that its text does not hold too, if there is any. */
export function dataBesideText(result: unknown, { text }: Part): unknown {
  const structured = structuredOf(withoutBinary(result));
  const isInText =
    text !== undefined && (onlyEntryOf(structured)?.[1] === text || structureIn(text));
  return isInText ? undefined : structured;
}

/** The result of an MCP call. Its data is never taken for A2A. */
export function unwrapToolResult(given: unknown): Part {
  const result = withoutBinary(given);
  const blocks = listAt(result, "content");
  const texts = blocks.map(textOf).filter((text) => text !== undefined);
  const structured = structuredOf(result);
  if (getOwn(result, "isError")) {
    const said = texts.length > 0 ? texts : [jsonTextOf(structured) ?? ""];
    return { readings: [{ kind: "error", texts: said }], caveats: [{ code: "tool_failed" }] };
  }
  const wrapped = wrappedText(structured, texts);
  const readings =
    structured === undefined ? readTexts(texts) : readStructured(structured, wrapped);
  const text = wrapped ?? (texts.length > 0 ? texts.join("\n") : undefined);
  return { readings, text, caveats: texts.length < blocks.length ? [{ code: "other_parts" }] : [] };
}

/** Some servers repeat their blocks there, which are an envelope again and no data. */
function structuredOf(result: unknown): unknown {
  const structured = getOwn(result, "structuredContent") ?? undefined;
  const repeatsBlocks =
    listAt(result, "content").length > 0 &&
    onlyEntryOf(structured)?.[0] === "content" &&
    isToolResult(structured);
  return repeatsBlocks ? undefined : structured;
}

function textOf(block: unknown): string | undefined {
  const text = getOwn(block, "text") ?? getOwn(getOwn(block, "resource"), "text");
  return typeof text === "string" ? text : undefined;
}

function readTexts(texts: readonly string[]): Part["readings"] {
  const filled = texts.filter((text) => text.trim() !== "");
  const values = filled.map(jsonIn).filter((value) => value !== undefined);
  const structures = values.filter((value) => typeof value === "object" && value !== null);
  const text: Reading = { kind: "text", text: texts.join("\n") };
  if (values.length === 0) return [text];

  const others: Caveat = { code: structures.length > 1 ? "other_data" : "other_parts" };
  const data = structures[0] ?? values[0];
  return [{ kind: "data", data, caveats: filled.length > 1 ? [others] : [] }];
}

/** For clients that take only an object, a server wraps text as `{ content }` and a list as `{ result }`. */
function readStructured(structured: unknown, wrapped: string | undefined): Part["readings"] {
  const whole: Reading = { kind: "data", data: structured };
  if (wrapped !== undefined) {
    const data = structureIn(wrapped);
    return data ? [{ kind: "data", data }] : [whole, { kind: "text", text: wrapped }];
  }
  const [key, value] = onlyEntryOf(structured) ?? [];
  return key === "result" ? [whole, { kind: "data", data: value }] : [whole];
}

function wrappedText(structured: unknown, texts: readonly string[]): string | undefined {
  const [key, value] = onlyEntryOf(structured) ?? [];
  if (typeof value !== "string") return undefined;
  return key === "content" || key === "result" || texts.includes(value) ? value : undefined;
}

function onlyEntryOf(value: unknown): [string, unknown] | undefined {
  const entries = isObject(value) ? Object.entries(value) : [];
  return entries.length === 1 ? entries[0] : undefined;
}
