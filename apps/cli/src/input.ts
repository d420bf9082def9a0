import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Readable } from "node:stream";
import { parseJson } from "@factgate/adapters";
import { Failure, withFile } from "./failure.js";

export const MAX_DOCUMENT_BYTES = 256 * 1024 * 1024;

export const NO_DATA_PART = "This is an A2A reply without a data part.";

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

export async function readJsonFiles(files: readonly string[]): Promise<unknown[]> {
  const documents: unknown[] = [];
  for (const file of files) documents.push(await readJson(file));
  return documents;
}
