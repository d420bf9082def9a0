import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { SnapshotEntry } from "@factgate/cache";
import { sha256 } from "@factgate/cache/internal";
import { CONTRACT_PREFIX } from "@factgate/contract-dsl/internal";
import { IssueError } from "@factgate/okf";
import { findDocuments, readSource } from "@factgate/okf/internal";
import type { Candidate, ContractSetReader } from "./contract-set-reader.js";

export function folderReader(root: string): ContractSetReader {
  return { identity: resolve(root), read: () => readSets(root) };
}

/** Each sub-folder as a set, whose revision is a hash of its contracts. */
export async function readSets(root: string): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const name of (await readdir(root)).filter((one) => !isHidden(one)).sort()) {
    const folder = join(root, name);
    // A broken link may be a set that is being swapped, so it is read, and reported.
    const stats = await stat(folder).catch(() => undefined);
    if (stats?.isDirectory() ?? true) candidates.push(await readSet(name.normalize(), folder));
  }
  return candidates;
}

function isHidden(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

async function readSet(set: string, folder: string): Promise<Candidate> {
  const { documents, issues } = await findDocuments(folder, CONTRACT_PREFIX).catch((error) => {
    if (!(error instanceof IssueError)) throw error;
    return { documents: [], issues: [...error.issues] };
  });
  const contracts: SnapshotEntry[] = [];
  for (const { name, file } of documents) {
    const read = await readSource(file);
    if (read.ok) contracts.push({ name, source: read.source });
    else issues.push(...read.issues.map((issue) => ({ ...issue, file: name })));
  }
  return { set, revision: sha256(JSON.stringify(contracts)), contracts, issues };
}
