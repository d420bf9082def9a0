import { checkSnapshot, type Snapshot } from "@factgate/cache";
import type { Issue } from "@factgate/okf";
import { fileIssue } from "@factgate/okf/internal";
import type { Candidate } from "./contract-set-reader.js";

/** A set's last good revision, and what is wrong with the latest one if that is another. */
export interface SetState {
  readonly published?: { readonly snapshot: Snapshot; readonly names: ReadonlyMap<string, string> };
  readonly latestRevision: string;
  readonly issues: readonly Issue[];
}

/** Publishes a candidate only if all of it passes. */
export async function nextState(candidate: Candidate, state?: SetState): Promise<SetState> {
  const { set, revision, contracts: entries } = candidate;
  const isSettled = state?.issues.length === 0 && candidate.issues.length === 0;
  if (isSettled && state.latestRevision === revision) return state;

  const snapshot: Snapshot = { format: 1, set, revision, contracts: entries };
  const checked = await checkSnapshot(snapshot);
  const issues = [...candidate.issues, ...checked.issues];
  // A folder that is being refilled looks like this, and its tools must not lose their contracts.
  const isEmptied = entries.length === 0 && Boolean(state?.published?.snapshot.contracts.length);
  if (isEmptied && issues.length === 0) issues.push(emptySetIssue(set));
  if (issues.length > 0) return { published: state?.published, latestRevision: revision, issues };
  const names = new Map([...checked.contracts].map(([schema, { name }]) => [schema, name]));
  return { published: { snapshot, names }, latestRevision: revision, issues };
}

function emptySetIssue(set: string): Issue {
  const message =
    "The set has no contract, so its last good revision is served. To withdraw it, remove its folder.";
  return fileIssue(set, "empty_set", message);
}

/** The published contracts for these schemas, or all if none is named. */
export function selectFrom(
  { published }: SetState,
  schemas: readonly string[],
): Snapshot | undefined {
  if (!published || schemas.length === 0) return published?.snapshot;
  const { snapshot, names } = published;
  const wanted = new Set(schemas.map((schema) => names.get(schema)));
  return { ...snapshot, contracts: snapshot.contracts.filter(({ name }) => wanted.has(name)) };
}
