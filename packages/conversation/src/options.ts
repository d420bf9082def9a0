import { isObject } from "@factgate/path/internal";
import type { Contract, ContractSource, KeyOption, UnmatchedMode } from "@factgate/projection";
import {
  type Candidates,
  candidatesFor,
  type Encode,
  indexContracts,
} from "@factgate/projection/internal";
import { ConversationError, checkOption } from "./errors.js";
import type { ConversationEvent } from "./events.js";
import type { HandleStore } from "./handles/handle-store.js";
import { createDetector, type Detector } from "./hiding/detector.js";
import type { HidingOptions, Recognizer } from "./hiding/hiding-options.js";
import type { Ask } from "./policy/ask.js";
import { type ToolPolicy, type ToolRule, toolRulesOf } from "./policy/tool-rules.js";
import type { Style } from "./view.js";
import { type StartWatch, watcherFor } from "./watch.js";

/** What becomes of a reply without a contract. */
type UnmatchedReplies = UnmatchedMode | "pass_masked";

export interface ConversationOptions extends KeyOption, HidingOptions {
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
  /** Which calls are denied, need a human, or may be given handles. */
  readonly tools?: ToolPolicy | undefined;
  /** Asks a human about a call. Without it, such a call is refused. */
  readonly ask?: Ask | undefined;
  /** Lets the images and sounds of tools pass, though nothing can be hidden in them. Default `false`. */
  readonly media?: boolean | undefined;
  /** How much is kept of replies, measured as JSON. The oldest go first. Default 64 MiB. */
  readonly maxKeptBytes?: number;
  readonly onEvent?: (event: ConversationEvent) => unknown;
  /** Keeps handles beyond this process, as the commands do with their state. Give its `key` too. */
  readonly store?: HandleStore | undefined;
  /** What `save()` gave. */
  readonly saved?: unknown;
}

/** The options that a policy file sets. */
export type PolicyOptions = Pick<
  ConversationOptions,
  "hide" | "keep" | "learnFrom" | "people" | "tools" | "media"
>;

export interface Settings extends KeyOption {
  /** Throws `unavailable` if the tool may have a contract in a place that has not answered. */
  readonly candidatesFor: (id: string) => Promise<Candidates>;
  readonly watch: StartWatch;
  readonly detector: Detector;
  readonly recognizers: readonly Recognizer[];
  readonly unmatched: UnmatchedReplies;
  readonly isUnmatchedGiven: boolean;
  readonly hasContracts: boolean;
  readonly style: Style;
  /** The contracts that are known without asking anywhere. */
  readonly listContracts: () => readonly Contract[];
  /** The policy's, and one for each entry of `trusted`. */
  readonly toolRules: readonly ToolRule[];
  readonly ask: Ask | undefined;
  readonly store: HandleStore | undefined;
  readonly maxKeptBytes: number;
  readonly media: boolean;
}

/** Room for an error. */
const MIN_BUDGET = 100;
const MODES: readonly string[] = ["fallback", "drop", "error", "pass_masked"];

export function settingsOf(options: ConversationOptions): Settings {
  const { contracts = [], unmatched = "fallback", budget = 20_000, trusted = [] } = options;
  const { encode, recognizers = [], maxKeptBytes = 64 * 1024 * 1024 } = options;
  checkOption(MODES.includes(unmatched), `unmatched must be one of ${MODES.join(", ")}.`);
  checkOption(
    Number.isSafeInteger(budget) && budget >= MIN_BUDGET,
    `budget must be a whole number of at least ${MIN_BUDGET}.`,
  );
  checkOption(maxKeptBytes >= 0, "maxKeptBytes must be a number of at least 0.");
  checkOption(Array.isArray(trusted), "trusted must be a list of starts of ids.");
  checkOption(
    Array.isArray(contracts) || (isObject(contracts) && "select" in contracts),
    "contracts must be a list, a set or a cache.",
  );
  checkOption(Array.isArray(recognizers), "recognizers must be a list of functions.");
  checkOption(options.key?.length !== 0, "key is empty. Give a secret, or leave it out.");
  const source = "select" in contracts ? contracts : indexContracts(contracts);
  return {
    async candidatesFor(id) {
      const candidates = await candidatesFor(source, id);
      if (!candidates.couldNotAsk) return candidates;
      throw new ConversationError(
        "unavailable",
        "Its contract could not be fetched. Try again later.",
      );
    },
    watch: watcherFor(options.onEvent),
    detector: createDetector(options),
    recognizers,
    key: options.key,
    unmatched,
    isUnmatchedGiven: options.unmatched !== undefined,
    hasContracts: "select" in contracts || contracts.length > 0,
    style: { budget, encode },
    listContracts: () => listOf(contracts),
    toolRules: [...toolRulesOf(options.tools ?? {}), ...trusted.map(trustRule)],
    ask: options.ask,
    store: options.store,
    maxKeptBytes,
    media: options.media === true,
  };
}

/** What the new policy leaves out goes back to its default. */
export function withPolicy(
  options: ConversationOptions,
  { hide, keep, learnFrom, people, tools, media }: PolicyOptions,
): ConversationOptions {
  return { ...options, hide, keep, learnFrom, people, tools, media };
}

function listOf(contracts: readonly Contract[] | ContractSource): readonly Contract[] {
  return "select" in contracts ? (contracts.contracts ?? []) : contracts;
}

function trustRule(start: string): ToolRule {
  return {
    pattern: `${start}*`,
    word: "trust",
    conditions: [],
    fits: (id) => id.startsWith(start),
  };
}
