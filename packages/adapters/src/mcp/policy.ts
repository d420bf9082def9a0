import type { ContractSource, Drift, PromptOptions } from "@factgate/projection";
import { driftWarning } from "@factgate/projection/internal";
import { PassingTasks } from "./tasks.js";

/** What a relay lets through. */
export interface McpPolicy {
  readonly contracts: ContractSource;
  /** A tool's schema id is this and then its name. */
  readonly prefix?: string;
  /** What becomes of tools without a contract. Default `pass`. */
  readonly unmatched?: "pass" | "fallback" | "hide";
  /** A cap in characters on a rebuilt result's text, and on its `structuredContent` as JSON. */
  readonly budget?: number;
  /** Turns a rebuilt result's data into its text. Default: compact JSON. */
  readonly encode?: PromptOptions["encode"];
  /**
   * Is given the data of each result, unprojected. `text` is set if the result is better read as
   * text, and is also the `data` if there is no other.
   */
  readonly record?: (schemaId: string, data: unknown, text?: string) => void | Promise<void>;
  /** Is told what was left out or looks wrong, in words that hold no data. */
  readonly warn?: (message: string) => void;
}

/** A policy, and what it remembers while one relay runs. */
export interface ActivePolicy extends McpPolicy {
  /** Warns once for each contract and code. */
  readonly warnOfDrift: (contract: string, drift: readonly Drift[]) => void;
  readonly tasks: PassingTasks;
  /** What the pages of the latest list of tools have shown so far. */
  listing: { firstSchema?: string; mayHaveContract: boolean };
}

/** The state for one relay. */
export function activate(policy: McpPolicy): ActivePolicy {
  const told = new Set<string>();
  const warnOfDrift: ActivePolicy["warnOfDrift"] = (contract, drift) => {
    for (const one of drift) {
      const subject = `${one.code} ${contract}`;
      if (!told.has(subject)) policy.warn?.(driftWarning(contract, one));
      told.add(subject);
    }
  };
  return { ...policy, warnOfDrift, tasks: new PassingTasks(), listing: { mayHaveContract: false } };
}
