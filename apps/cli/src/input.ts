import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@factgate/path";
import { Failure, withFile } from "./failure.js";

export const MAX_DOCUMENT_BYTES = 256 * 1024 * 1024;

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function tooLarge(): Failure {
  return new Failure("too_large", "This is over the limit of 256 MiB for one document.");
}

export function decode(bytes: Uint8Array): string {
  return utf8.decode(bytes);
}

/** The bytes of a file, or of stdin for `-`. */
export function open(file: string): Readable {
  return file === "-" ? process.stdin : createReadStream(file, { highWaterMark: 256 * 1024 });
}

export function readText(file: string): Promise<string> {
  return withFile(file, async () => {
    if (file !== "-" && (await stat(file)).size > MAX_DOCUMENT_BYTES) throw tooLarge();
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of open(file)) {
      size += chunk.length;
      if (size > MAX_DOCUMENT_BYTES) throw tooLarge();
      chunks.push(chunk);
    }
    return decode(Buffer.concat(chunks));
  });
}

export function parseJsonOf(file: string, text: string): Promise<unknown> {
  return withFile(file, async () => parseJson(text));
}

export async function readJson(file: string): Promise<unknown> {
  return parseJsonOf(file, await readText(file));
}

/**
 * JSON that meets a schema, where a number must stay one. So a long integer in the part that
 * `outputOf` picks is refused, rather than rounded or turned into text. Elsewhere it is a number in
 * `rounded`, and text in `exact`.
 */
export async function readOutputJson(
  file: string,
  outputOf: (document: unknown) => unknown,
): Promise<{ rounded: unknown; exact: unknown }> {
  const text = await readText(file);
  const exact = await parseJsonOf(file, text);
  const rounded: unknown = JSON.parse(text);
  if (!/[\d.]{16}/.test(text) || isDeepStrictEqual(outputOf(exact), outputOf(rounded)))
    return { rounded, exact };
  throw new Failure(
    "invalid_json",
    `${file}: A number is so long that it would lose digits. Send it as text.`,
  );
}

/** A reply is JSON, unless its contract reads text or its file's name ends in `.txt`. */
export function parseReplyOf(
  file: string,
  text: string,
  mayBeText = false,
): Promise<unknown> | string {
  return mayBeText || file.endsWith(".txt") ? text : parseJsonOf(file, text);
}

export async function readReply(file: string, mayBeText = false): Promise<unknown> {
  return parseReplyOf(file, await readText(file), mayBeText);
}

export async function readReplies(files: readonly string[], mayBeText = false): Promise<unknown[]> {
  const replies: unknown[] = [];
  for (const file of files) replies.push(await readReply(file, mayBeText));
  return replies;
}
