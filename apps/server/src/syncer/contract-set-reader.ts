import type { SnapshotEntry } from "@factgate/cache";
import type { Issue } from "@factgate/okf";

/** The files of one set, unchecked, and the issues of those that could not be read. */
export interface Candidate {
  readonly set: string;
  readonly revision: string;
  readonly contracts: SnapshotEntry[];
  readonly issues: readonly Issue[];
}

/** Where sets come from. */
export interface ContractSetReader {
  /** Tells one source from another across restarts. It holds no password. */
  readonly identity: string;
  /** Throws an error whose message may be shown. */
  read(signal: AbortSignal): Promise<Candidate[]>;
}
