import { setImmediate } from "node:timers/promises";
import { type Issue, IssueError, parseContract } from "@factgate/contract-dsl";
import type { Contract } from "@factgate/projection";
import * as z from "zod";
import { SnapshotError } from "./errors.js";

export const MAX_SNAPSHOT_BYTES = 4 * 1024 * 1024;
/** What a JSON-RPC answer needs around a snapshot, so that one which passes fits both transports. */
const ENVELOPE_BYTES = 256;

export interface SnapshotEntry {
  name: string;
  /** The text of the contract's file. */
  source: string;
}

/** Some or all contracts of a set, as they travel and are stored. */
export interface Snapshot {
  format: 1;
  set: string;
  revision: string;
  contracts: SnapshotEntry[];
}

/** A snapshot that passed every check, with its contracts by schema id. */
export interface Verified {
  readonly snapshot: Snapshot;
  readonly contracts: ReadonlyMap<string, Contract>;
}

interface Checked {
  readonly contracts: Map<string, Contract>;
  readonly issues: Issue[];
}

const entrySchema = z.object({ name: z.string(), source: z.string() });
const isEntry = (value: unknown): boolean => entrySchema.safeParse(value).success;

const snapshotSchema = z.object({
  format: z.literal(1),
  set: z.string(),
  revision: z.string(),
  // Not `z.array`, which would make an issue of each of two million wrong items.
  contracts: z.custom<SnapshotEntry[]>((list) => Array.isArray(list) && list.every(isEntry)),
});

/**
 * What a syncer must know before it publishes: the contracts by schema id, and every issue.
 *
 * @example
 * const contracts = [{ name: "order", source: "---\ntype: contract\ninclude: [id]\n---" }];
 * const { issues } = await checkSnapshot({ format: 1, set: "default", revision: "1", contracts });
 * issues[0]?.message; // "A snapshot's contract needs a schema."
 */
export async function checkSnapshot(snapshot: Snapshot): Promise<Checked> {
  if (Buffer.byteLength(JSON.stringify(snapshot)) <= MAX_SNAPSHOT_BYTES - ENVELOPE_BYTES) {
    return readEntries(snapshot.contracts, Infinity);
  }
  const issue = issueOf(snapshot.set, "too_large", "The set is over the limit of 4 MiB. Split it.");
  return { contracts: new Map(), issues: [issue] };
}

/** Accepts a snapshot whole, or throws a {@link SnapshotError}. */
export async function verifySnapshot(value: unknown, set: string): Promise<Verified> {
  const { data: snapshot, error } = snapshotSchema.safeParse(value);
  if (error?.issues.some(({ path }) => path[0] === "format")) {
    throw new SnapshotError("unknown_format", "The snapshot's format is not 1.");
  }
  if (!snapshot) throw new SnapshotError("invalid_snapshot", "The answer is not a snapshot.");
  if (snapshot.set !== set) throw new SnapshotError("wrong_set", "The snapshot is of another set.");
  const { contracts, issues } = await readEntries(snapshot.contracts, 1);
  if (issues.length === 0) return { snapshot, contracts };
  throw new SnapshotError(
    "invalid_contract",
    new IssueError(issues.slice(0, 3)).message.slice(0, 1000),
  );
}

async function readEntries(entries: readonly SnapshotEntry[], maxIssues: number): Promise<Checked> {
  const contracts = new Map<string, Contract>();
  const issues: Issue[] = [];
  for (const { name, source } of entries) {
    if (issues.length >= maxIssues) break;
    // Parsing 4 MiB of YAML takes seconds, in which the process must go on serving.
    await setImmediate();
    try {
      const contract = parseContract(source, name);
      const refusal = refusalOf(contract, contracts);
      if (refusal) issues.push(refusal);
      else if (contract.schema !== undefined) contracts.set(contract.schema, contract);
    } catch (error) {
      if (!(error instanceof IssueError)) throw error;
      issues.push(...error.issues);
    }
  }
  return { contracts, issues };
}

/** A remote edit must not reach replies that nobody meant it for, so only exact ids will do. */
function refusalOf(contract: Contract, earlier: ReadonlyMap<string, Contract>): Issue | undefined {
  const { name, schema, schemaPrefixes } = contract;
  if (schemaPrefixes.length > 0 || contract.match || contract.variantOf !== undefined) {
    return issueOf(
      name,
      "not_exact",
      "A snapshot may not use schema_prefixes, match or variant_of. Name one schema.",
    );
  }
  if (schema === undefined)
    return issueOf(name, "missing_key", "A snapshot's contract needs a schema.");
  const other = earlier.get(schema);
  return other && issueOf(name, "duplicate_schema", `${other.name} has the same schema.`);
}

function issueOf(file: string, code: string, message: string): Issue {
  return { code, message, file, line: 1, column: 1, path: "$" };
}
