import { type Checked, type Document, type Issue, IssueError } from "@factgate/okf";
import { type FoundDocument, parseDocumentWith } from "@factgate/okf/internal";
import type { Contract } from "@factgate/projection";
import { contractFromKeys } from "./contract-from-keys.js";
import type { WrittenContract } from "./contract-schema.js";

/** A contract with the text that it came from, in which later findings can be located. */
export interface ContractDocument extends Document<WrittenContract> {
  readonly contract: Contract;
  readonly source: string;
}

/** The text of a file as a contract called `name`, or as issues that are located in `file`. */
export function parseContractFile(
  source: string,
  { file, name }: FoundDocument,
): Checked<Document<WrittenContract> & { readonly contract: Contract }> {
  return parseDocumentWith(source, file, (keys, writtenAt) =>
    contractFromKeys(keys, name, writtenAt),
  );
}

/**
 * Reads the text of a contract file, or throws an {@link IssueError} with all that is wrong.
 *
 * @example
 * const contract = parseContract("---\ntype: contract\ninclude: [id]\n---", "order");
 * project(contract, { id: 7, buyer: "Ada" }).facts; // { id: 7 }
 */
export function parseContract(source: string, name: string): Contract {
  return parseContractDocument(source, name).contract;
}

/** Like {@link parseContract}, for a caller that has findings to locate. */
export function parseContractDocument(source: string, name: string): ContractDocument {
  const parsed = parseContractFile(source, { file: name, name });
  if (!parsed.ok) throw new IssueError(parsed.issues);
  return { ...parsed, source };
}

/**
 * The issues that {@link parseContract} would throw: none for a good contract.
 *
 * @example
 * const [issue] = checkContract("---\ntype: contract\ninclde: [id]\n---", "order");
 * issue?.message; // "There is no key inclde. Did you mean include?"
 */
export function checkContract(source: string, name: string): Issue[] {
  const parsed = parseContractFile(source, { file: name, name });
  return parsed.ok ? [] : parsed.issues;
}
