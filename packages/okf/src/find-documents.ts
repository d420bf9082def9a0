import { readdir, realpath, stat } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { compareNames } from "./compare-names.js";
import { documentName } from "./document-name.js";
import { fileIssue, type Issue, IssueError } from "./issue.js";
import { unreadable } from "./unreadable.js";

/** A file found below a root. */
export interface FoundDocument {
  /** Its path from the root, without `.md`, with `/`, in Unicode NFC. */
  readonly name: string;
  /** The path to open: the root joined with the rest. */
  readonly file: string;
}

interface Search {
  readonly prefix: string;
  /** Real paths, so that a loop ends and nothing is found twice. */
  readonly seen: Set<string>;
  /** Followed last, so that a file which has its own name below the root keeps it. */
  readonly links: string[];
  readonly files: string[];
  readonly issues: Issue[];
}

/**
 * Every `<prefix>*.md` below `root`, once each, in order of name, and what could not be searched.
 * It follows links, and skips `node_modules` and names that start with a dot. It throws an
 * {@link IssueError} if the root itself is no readable folder.
 */
export async function findDocuments(
  root: string,
  prefix: string,
): Promise<{ documents: FoundDocument[]; issues: Issue[] }> {
  const search: Search = { prefix, seen: new Set(), links: [], files: [], issues: [] };
  try {
    await searchFolder(root, search);
  } catch (error) {
    throw new IssueError([unreadable(root, error)]);
  }
  // The list grows while it is walked, as linked folders turn up links of their own.
  for (const link of search.links) await visit(link, search);

  const documents = search.files.map((file) => ({
    name: documentName(relative(root, file)),
    file,
  }));
  documents.sort((a, b) => compareNames(a.name, b.name));
  return { documents, issues: search.issues };
}

async function searchFolder(folder: string, search: Search): Promise<void> {
  if (!(await isFirstVisit(folder, search))) return;
  const entries = await readdir(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => compareNames(a.name, b.name))) {
    if (entry.name.startsWith(".") || entry.name === "node_modules") continue;
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) search.links.push(path);
    else if (entry.isDirectory() || isWanted(path, search)) await visit(path, search);
  }
}

async function visit(path: string, search: Search): Promise<void> {
  let isFolder = false;
  try {
    const stats = await stat(path);
    isFolder = stats.isDirectory();
    if (isFolder) return await searchFolder(path, search);
    if (!isWanted(path, search) || !(await isFirstVisit(path, search))) return;
    // Opening a pipe would wait for ever.
    if (stats.isFile()) search.files.push(path);
    else search.issues.push(fileIssue(path, "unreadable", "This is not a plain file. Remove it."));
  } catch (error) {
    // A broken link of some other name is none of our business.
    if (isFolder || isWanted(path, search)) search.issues.push(unreadable(path, error));
  }
}

function isWanted(path: string, { prefix }: Search): boolean {
  return basename(path).startsWith(prefix) && path.endsWith(".md");
}

async function isFirstVisit(path: string, { seen }: Search): Promise<boolean> {
  const real = await realpath(path);
  if (seen.has(real)) return false;
  seen.add(real);
  return true;
}
