import type { StatsFs } from "node:fs";
import { statfs } from "node:fs/promises";

/** Writes begin to fail somewhat before the last block is taken. */
const MIN_FREE_BYTES = 1024 * 1024;

/** Rejects with `ENOSPC` while the disk that holds this folder is full. It writes nothing. */
export async function checkFreeSpace(folder: string): Promise<void> {
  if (isFull(await statfs(folder)))
    throw Object.assign(new Error("The disk is full."), { code: "ENOSPC" });
}

/** A file system that does not count its blocks or its inodes gives a total of 0. */
export function isFull({ blocks, bavail, bsize, files, ffree }: StatsFs): boolean {
  return (blocks > 0 && bavail * bsize < MIN_FREE_BYTES) || (files > 0 && ffree === 0);
}
