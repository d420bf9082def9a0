import { fileIssue, type Issue } from "./issue.js";

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: "There is no such file or folder. Check the path, or where the link points.",
  ENOTDIR: "A folder is needed where this path has a file. Check the path.",
  EISDIR: "This is a folder. Name a file in it.",
  EACCES: "Permission to read it is denied. Change its mode or owner.",
  ELOOP: "This link leads back to itself. Point it at a file.",
  ERR_ENCODING_INVALID_ENCODED_DATA: "The file is not UTF-8. Save it again as UTF-8.",
};

/** The issue for a failed read. An error that did not come from the system is thrown again. */
export function unreadable(file: string, error: unknown): Issue {
  if (!(error instanceof Error && "code" in error)) throw error;
  const code = String(error.code);
  return fileIssue(file, "unreadable", CAUSES[code] ?? `It could not be read (${code}).`);
}
