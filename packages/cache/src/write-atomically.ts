import { randomUUID } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

const RETRY_WAITS_MS = [10, 30, 100, 300, 1000];
const IN_USE = new Set<unknown>(["EPERM", "EACCES", "EBUSY"]);

/**
 * Replaces a file whole or not at all. write-file-atomic 7 would not do: it takes the short write
 * of a full disk for success, and puts the cut file in place.
 */
export async function writeAtomically(file: string, text: string): Promise<void> {
  const temporary = `${file}.${randomUUID()}.tmp`;
  try {
    await writeFile(temporary, text, { flush: true });
    await renamePatiently(temporary, file);
  } finally {
    await rm(temporary, { force: true });
  }
}

/** Windows refuses to replace a file while a reader or a virus scanner has it open. */
async function renamePatiently(from: string, to: string): Promise<void> {
  for (const wait of process.platform === "win32" ? RETRY_WAITS_MS : []) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!(error instanceof Error && "code" in error && IN_USE.has(error.code))) throw error;
      await sleep(wait);
    }
  }
  await rename(from, to);
}
