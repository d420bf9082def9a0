import { randomUUID } from "node:crypto";
import { rename, rm, writeFile } from "node:fs/promises";
import pRetry, { type Options } from "p-retry";

const IN_USE = new Set<unknown>(["EPERM", "EACCES", "EBUSY"]);
/** Windows refuses to replace a file while a reader or a virus scanner has it open. */
const WHILE_IN_USE: Options = {
  retries: 5,
  minTimeout: 10,
  factor: 3,
  shouldRetry: ({ error }) =>
    process.platform === "win32" && "code" in error && IN_USE.has(error.code),
};

/**
 * Replaces a file whole or not at all. write-file-atomic 7 would not do: it takes the short write
 * of a full disk for success, and puts the cut file in place.
 */
export async function writeAtomically(file: string, text: string): Promise<void> {
  const temporary = `${file}.${randomUUID()}.tmp`;
  try {
    await writeFile(temporary, text, { flush: true });
    await pRetry(() => rename(temporary, file), WHILE_IN_USE);
  } finally {
    await rm(temporary, { force: true });
  }
}
