import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Checked } from "./issue.js";
import { MAX_BYTES, tooLarge } from "./size-limit.js";
import { unreadable } from "./unreadable.js";

/** The text of a UTF-8 file. However large it is, at most one byte past the limit is read. */
export async function readSource(
  file: string,
  maxBytes = MAX_BYTES,
): Promise<Checked<{ source: string }>> {
  try {
    const bytes = await buffer(createReadStream(file, { end: maxBytes }));
    if (bytes.length > maxBytes) return { ok: false, issues: [tooLarge(file, maxBytes)] };
    return { ok: true, source: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch (error) {
    return { ok: false, issues: [unreadable(file, error)] };
  }
}
