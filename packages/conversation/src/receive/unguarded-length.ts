import { getOwn, isObject, jsonTextOf, listAt } from "@factgate/path/internal";
import { isBareToolResult } from "@factgate/projection/internal";
import type { ReplyOptions } from "./take-reply.js";

/** How much text a model would have been shown of a reply: no envelope, second copy or image. */
export function unguardedLength(reply: unknown, { isError, isToolResult }: ReplyOptions): number {
  if (typeof reply === "string") return reply.length;
  if (reply instanceof Uint8Array) return reply.length;
  if (isToolResult || isBareToolResult(reply)) return lengthOfResult(reply);
  if (isError && isObject(reply) && typeof reply.message === "string") return reply.message.length;
  return jsonLength(reply);
}

function lengthOfResult(result: unknown): number {
  const texts = listAt(result, "content")
    .map((block) => getOwn(block, "text") ?? getOwn(getOwn(block, "resource"), "text"))
    .filter((text) => typeof text === "string");
  if (texts.length === 0) return jsonLength(getOwn(result, "structuredContent"));
  return texts.reduce((sum, text) => sum + text.length, texts.length - 1);
}

function jsonLength(value: unknown): number {
  return jsonTextOf(value)?.length ?? 0;
}
