import { fileIssue, type Issue } from "./issue.js";

export const MAX_BYTES = 256 * 1024;

export function tooLarge(file: string): Issue {
  return fileIssue(
    file,
    "too_large",
    "The file is over the limit of 256 KiB. Shorten or split it.",
  );
}
