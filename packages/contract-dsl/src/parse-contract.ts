import { type Issue, IssueError, parseDocument } from "@factgate/okf";
import type { Contract } from "@factgate/projection";
import { buildContract } from "./build-contract.js";
import { contractSchema } from "./contract-schema.js";
import { crossChecks } from "./cross-checks.js";

export const contractKind = { schema: contractSchema, check: crossChecks };

/** Reads the text of a contract file, or throws an {@link IssueError} with all that is wrong. */
export function parseContract(source: string, name: string): Contract {
  const parsed = parseDocument(source, name, contractKind);
  if (!parsed.ok) throw new IssueError(parsed.issues);
  return buildContract(parsed.value, name);
}

/** The issues that {@link parseContract} would throw: none for a good contract. */
export function checkContract(source: string, name: string): Issue[] {
  const parsed = parseDocument(source, name, contractKind);
  return parsed.ok ? [] : parsed.issues;
}
