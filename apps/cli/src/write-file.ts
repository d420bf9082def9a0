import { randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { withFile } from "./failure.js";

/** Writes a file that must not exist yet. */
export function createFile(file: string, text: string): Promise<void> {
  return withFile(file, async () => {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, text, { flag: "wx" });
  });
}

/** Writes a file whole or not at all, so that a failure leaves the old one as it was. */
export function replaceFile(file: string, text: string): Promise<void> {
  return withFile(file, async () => {
    await mkdir(dirname(file), { recursive: true });
    const temporary = `${file}.${randomUUID()}.tmp`;
    try {
      await writeFile(temporary, text);
      await rename(temporary, file);
    } finally {
      await rm(temporary, { force: true });
    }
  });
}
