import { fileIssue, type Issue } from "./issue.js";

export const MAX_BYTES = 256 * 1024;

const KIB = 1024;

export function isTooLarge(source: string): boolean {
  return source.length > MAX_BYTES || new TextEncoder().encode(source).length > MAX_BYTES;
}

export function tooLarge(file: string, maxBytes = MAX_BYTES): Issue {
  const limit = maxBytes < KIB * KIB ? `${maxBytes / KIB} KiB` : `${maxBytes / KIB / KIB} MiB`;
  return fileIssue(
    file,
    "too_large",
    `The file is over the limit of ${limit}. Shorten or split it.`,
  );
}
