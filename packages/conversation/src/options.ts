import { isObject } from "@factgate/path/internal";
import type { Contract, ContractSource, Drift } from "@factgate/projection";
import { type Encode, indexContracts } from "@factgate/projection/internal";
import { ConversationError } from "./errors.js";
import type { UnmatchedReplies } from "./receive/receive.js";
import type { Style } from "./view.js";

/** One reply or refusal. It holds counts, codes and the contract's paths, and no value. */
export interface ConversationEvent {
  /** In ISO 8601. */
  at: string;
  schema: string;
  contract: string | null;
  outcome: "facts" | "unmatched" | "error" | "refused";
  chars_in: number;
  chars_out: number;
  /** How many different values were shown as handles. */
  hidden: number;
  drift: Drift[];
  /** A violation's place is left out, since it holds keys that a model wrote. */
  violations: { rule: string }[];
}

export interface ConversationOptions {
  /** A list of contracts, a set or a cache. */
  readonly contracts?: readonly Contract[] | ContractSource;
  /** What becomes of a reply without a contract. Default `fallback`. */
  readonly unmatched?: UnmatchedReplies;
  /** A cap on the length of each answer's `text`. Default 20,000. */
  readonly budget?: number;
  /** Writes a view as text. Default: compact JSON. */
  readonly encode?: Encode;
  /** Starts of ids of tools without a contract that may be given any handle but a `secret`. */
  readonly trusted?: readonly string[];
  /** How much is kept of replies, measured as JSON. The oldest go first. Default 64 MiB. */
  readonly maxKeptBytes?: number;
  readonly onEvent?: (event: ConversationEvent) => unknown;
  /** What `save()` gave. */
  readonly saved?: unknown;
}

export interface Settings {
  readonly contracts: ContractSource;
  readonly unmatched: UnmatchedReplies;
  readonly style: Style;
  readonly isTrusted: (id: string) => boolean;
  readonly maxKeptBytes: number;
}

/** Room for an error. */
const MIN_BUDGET = 100;
const MODES: readonly string[] = ["fallback", "drop", "error", "pass_masked"];

export function settingsOf(options: ConversationOptions): Settings {
  const { contracts = [], unmatched = "fallback", budget = 20_000, trusted = [] } = options;
  const { encode, maxKeptBytes = 64 * 1024 * 1024 } = options;
  check(MODES.includes(unmatched), `unmatched must be one of ${MODES.join(", ")}.`);
  check(
    Number.isSafeInteger(budget) && budget >= MIN_BUDGET,
    `budget must be a whole number of at least ${MIN_BUDGET}.`,
  );
  check(maxKeptBytes >= 0, "maxKeptBytes must be a number of at least 0.");
  check(Array.isArray(trusted), "trusted must be a list of starts of ids.");
  check(
    Array.isArray(contracts) || (isObject(contracts) && "select" in contracts),
    "contracts must be a list, a set or a cache.",
  );
  return {
    contracts: "select" in contracts ? contracts : indexContracts(contracts),
    unmatched,
    style: { budget, encode },
    isTrusted: (id) => trusted.some((start) => id.startsWith(start)),
    maxKeptBytes,
  };
}

function check(holds: boolean, message: string): void {
  if (!holds) throw new ConversationError("invalid_option", message);
}
