import { basename } from "node:path";
import * as z from "zod";
import type { DocumentKind } from "./check-keys.js";
import { type FoundDocument, findDocuments } from "./find-documents.js";
import type { Checked, Issue } from "./issue.js";
import { type Document, parseDocument } from "./parse-document.js";
import { readSource } from "./read-source.js";

/** A document that was read from a file and passed its checks. */
export interface LoadedDocument<Value> extends Document<Value>, FoundDocument {
  /** The whole text of the file. */
  readonly source: string;
}

/**
 * The good ones among the `<prefix>*.md` below `root`, and the issues of the others.
 *
 * @example
 * const schema = table({ owner: z.string() });
 * const { documents, issues } = await loadDocuments("pages", "page__", { schema });
 */
export function loadDocuments<Value>(
  root: string,
  prefix: string,
  kind: DocumentKind<Value>,
): Promise<{ documents: LoadedDocument<Value>[]; issues: Issue[] }> {
  return loadFiles(root, prefix, (source, { file }) => parseDocument(source, file, kind));
}

type Parse<Parsed> = (source: string, found: FoundDocument) => Checked<Parsed>;
type LoadedFile<Parsed> = Parsed & FoundDocument & { readonly source: string };

/** Reads one file that was found, with a parser of the caller's. */
export async function loadFile<Parsed extends object>(
  found: FoundDocument,
  parse: Parse<Parsed>,
): Promise<Checked<LoadedFile<Parsed>>> {
  const read = await readSource(found.file);
  if (!read.ok) return read;
  const parsed = parse(read.source, found);
  return parsed.ok ? { ...parsed, ...found, source: read.source } : parsed;
}

/** Like {@link loadDocuments}, with a parser of the caller's. */
export async function loadFiles<Parsed extends object>(
  root: string,
  prefix: string,
  parse: Parse<Parsed>,
): Promise<{ documents: LoadedFile<Parsed>[]; issues: Issue[] }> {
  const { documents: found, issues } = await findDocuments(root, prefix);
  const documents: LoadedFile<Parsed>[] = [];
  // One at a time, so that a large folder cannot use up the file descriptors.
  for (const one of found) {
    const loaded = await loadFile(one, parse);
    if (loaded.ok) documents.push(loaded);
    else issues.push(...loaded.issues);
  }
  return { documents, issues };
}

/** Warnings for Markdown files that have this `type` but are not named so as to be loaded. */
export async function misnamedFiles(root: string, prefix: string, type: string): Promise<Issue[]> {
  const schema = z.object({ type: z.literal(type) });
  const { documents } = await loadDocuments(root, "", { schema });
  const message = `This file is never loaded. Start its name with ${prefix}.`;
  return documents
    .filter(({ file }) => !basename(file).startsWith(prefix))
    .map(({ locate }) => locate({ code: "misnamed_file", message, at: ["type"] }));
}
