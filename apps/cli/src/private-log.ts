import { fchmodSync, fstatSync, openSync } from "node:fs";
import { failureIn } from "./failure.js";

const OWNER_ONLY = 0o600;

/** Opens a file to append to, which from now on only its owner can read. */
export function openPrivateLog(file: string): number {
  try {
    const descriptor = openSync(file, "a", OWNER_ONLY);
    const stats = fstatSync(descriptor);
    if (stats.isFile() && stats.uid === process.getuid?.()) fchmodSync(descriptor, OWNER_ONLY);
    return descriptor;
  } catch (error) {
    throw failureIn(file, error);
  }
}
