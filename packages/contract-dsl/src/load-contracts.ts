import { existsSync } from "node:fs";
import { basename } from "node:path";
import {
  type Checked,
  documentName,
  type FoundDocument,
  findDocuments,
  type Issue,
  IssueError,
  readSource,
} from "@factgate/okf";
import type { Contract } from "@factgate/projection";
import { ContractSet } from "./contract-set.js";
import { duplicateSchemas } from "./duplicate-schemas.js";
import { type ContractFile, parseContractFile } from "./parse-contract.js";

export const FILE_PREFIX = "contract__";
const DEFAULT_ROOT = "okf-contracts";
const FALLBACK_ROOT = "okf";

interface Loaded {
  /** The good files. Of those that share a `schema`, only the first. */
  readonly files: ContractFile[];
  readonly issues: Issue[];
}

/**
 * Loads every `contract__*.md` below `root`, or throws an {@link IssueError} with the issues of
 * all files. The default root is `okf-contracts`, or `okf` if that holds no contract.
 */
export async function loadContracts(root?: string): Promise<ContractSet> {
  const { files, issues } = await readContracts(root);
  if (issues.length > 0) throw new IssueError(issues);
  return new ContractSet(files.map(({ contract }) => contract));
}

/** Loads one contract from a file of any name, or throws an {@link IssueError}. */
export async function loadContract(file: string): Promise<Contract> {
  const read = await readContract({ file, name: documentName(basename(file)) });
  if (!read.ok) throw new IssueError(read.issues);
  return read.contract;
}

/** All that a root holds, good and bad, and the folders that were searched for it. */
export async function readContracts(root = DEFAULT_ROOT): Promise<Loaded & { folders: string[] }> {
  const candidates = root === DEFAULT_ROOT ? [root, FALLBACK_ROOT].filter(existsSync) : [root];
  const folders: string[] = [];
  for (const folder of candidates) {
    folders.push(folder);
    const { files, issues } = await readFolder(folder);
    if (files.length > 0 || issues.length > 0) return { files, issues, folders };
  }
  return { files: [], issues: [], folders };
}

async function readFolder(folder: string): Promise<Loaded> {
  const found = await findDocuments(folder, FILE_PREFIX);
  const results: Checked<ContractFile>[] = [];
  // One at a time, so that a large folder cannot use up the file descriptors.
  for (const document of found.documents) results.push(await readContract(document));

  const files = results.filter((result) => result.ok);
  const duplicates = duplicateSchemas(files);
  const repeated = new Set(duplicates.map(({ entry }) => entry));
  return {
    files: files.filter((file) => !repeated.has(file)),
    issues: [
      ...found.issues,
      ...results.flatMap((result) => (result.ok ? [] : result.issues)),
      ...duplicates.map(({ entry, problem }) => entry.locate(problem)),
    ],
  };
}

async function readContract({ file, name }: FoundDocument): Promise<Checked<ContractFile>> {
  const read = await readSource(file);
  return read.ok ? parseContractFile(read.source, name, file) : read;
}
