import { existsSync } from "node:fs";
import { basename } from "node:path";
import { type Issue, IssueError, type LoadedDocument } from "@factgate/okf";
import { documentName, findDocuments, loadFile, loadFiles } from "@factgate/okf/internal";
import type { Contract } from "@factgate/projection";
import { indexContracts } from "@factgate/projection/internal";
import type { WrittenContract } from "./contract-schema.js";
import { ContractSet } from "./contract-set.js";
import { duplicateSchemas } from "./duplicate-schemas.js";
import { fakeableFacts } from "./fakeable-facts.js";
import { parseContractFile } from "./parse-contract.js";

/** How the name of a file must start for a folder to load it. */
export const CONTRACT_PREFIX = "contract__";
const DEFAULT_ROOT = "okf-contracts";
const FALLBACK_ROOT = "okf";

/** A contract with the document that it came from, in which later findings can be located. */
export interface ContractFile extends LoadedDocument<WrittenContract> {
  readonly contract: Contract;
}

interface Loaded {
  /** The good files. Of those that share a `schema`, only the first. */
  readonly files: ContractFile[];
  readonly issues: Issue[];
}

/**
 * Loads every `contract__*.md` below `root`, or throws an {@link IssueError} with the issues of
 * all files. The default root is `okf-contracts`, or `okf` if that holds no contract.
 *
 * @example
 * const contracts = await loadContracts("okf-contracts");
 * const { matched, unmatched } = await projectAll(contracts, [reply]);
 */
export async function loadContracts(root?: string): Promise<ContractSet> {
  const { files, issues } = await readContracts(root);
  if (issues.length > 0) throw new IssueError(issues);
  return new ContractSet(files.map(({ contract }) => contract));
}

/**
 * Loads one contract from a file of any name, or throws an {@link IssueError}.
 *
 * @example
 * const contract = await loadContract("okf-contracts/contract__payment.md");
 * const { facts } = project(contract, reply);
 */
export async function loadContract(file: string): Promise<Contract> {
  return (await loadContractFile(file)).contract;
}

/** Like {@link loadContract}, for a caller that has findings to locate. */
export async function loadContractFile(file: string): Promise<ContractFile> {
  const loaded = await loadFile({ file, name: documentName(basename(file)) }, parseContractFile);
  if (!loaded.ok) throw new IssueError(loaded.issues);
  return loaded;
}

/** All that a root holds, good and bad, and the folders that were searched for it. */
export async function readContracts(root = DEFAULT_ROOT): Promise<Loaded & { folders: string[] }> {
  const folders: string[] = [];
  for (const folder of foldersOf(root)) {
    folders.push(folder);
    const { files, issues } = await readFolder(folder);
    if (files.length > 0 || issues.length > 0) return { files, issues, folders };
  }
  return { files: [], issues: [], folders };
}

/** The files that {@link loadContracts} may read. */
export async function findContractFiles(root = DEFAULT_ROOT): Promise<string[]> {
  const found = await Promise.all(
    foldersOf(root).map((one) => findDocuments(one, CONTRACT_PREFIX)),
  );
  return found.flatMap(({ documents }) => documents.map(({ file }) => file));
}

function foldersOf(root: string): string[] {
  return root === DEFAULT_ROOT ? [root, FALLBACK_ROOT].filter(existsSync) : [root];
}

async function readFolder(folder: string): Promise<Loaded> {
  const { documents: files, issues } = await loadFiles(folder, CONTRACT_PREFIX, parseContractFile);
  const duplicates = duplicateSchemas(files);
  const repeated = new Set(duplicates.map(({ entry }) => entry));
  const distinct = files.filter((file) => !repeated.has(file));
  const fakeable = fakeableFacts(
    distinct,
    indexContracts(distinct.map(({ contract }) => contract)),
  );
  const unsafe = new Set(fakeable.map(({ entry }) => entry));
  const clashes = [...duplicates, ...fakeable].map(({ entry, problem }) => entry.locate(problem));
  return { files: distinct.filter((file) => !unsafe.has(file)), issues: [...issues, ...clashes] };
}
