import { type Checked, type Document, type Issue, IssueError, parseDocument } from "@factgate/okf";
import type { Contract } from "@factgate/projection";
import { buildContract } from "./build-contract.js";
import { contractSchema, type WrittenContract } from "./contract-schema.js";
import { duplicateKeys } from "./duplicate-keys.js";

/** A contract with the document that it came from, in which later findings can be located. */
export interface ContractFile extends Document<WrittenContract> {
  readonly file: string;
  readonly contract: Contract;
}

/** Reads the text of a contract file, or throws an {@link IssueError} with all that is wrong. */
export function parseContract(source: string, name: string): Contract {
  const parsed = parseContractFile(source, name, name);
  if (!parsed.ok) throw new IssueError(parsed.issues);
  return parsed.contract;
}

/** The issues that {@link parseContract} would throw: none for a good contract. */
export function checkContract(source: string, name: string): Issue[] {
  const parsed = parseContractFile(source, name, name);
  return parsed.ok ? [] : parsed.issues;
}

export function parseContractFile(
  source: string,
  name: string,
  file: string,
): Checked<ContractFile> {
  const document = parseDocument(source, file, { schema: contractSchema, check: duplicateKeys });
  if (!document.ok) return document;
  return { ...document, file, contract: buildContract(document.value, name) };
}
