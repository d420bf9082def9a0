import type { Policy } from "@factgate/contract-dsl";
import { openPolicy, type PolicyFile } from "@factgate/contract-dsl/internal";
import { Failure } from "../failure.js";
import { FileWatch } from "./file-watch.js";

/** A policy without its last lines may be meant, or half written. It waits for this many checks. */
export const CHECKS_IN_DOUBT = 15;

/** Follows a policy's file, and those that it learns from. */
export class LivePolicy {
  readonly #file: string;
  readonly #watch = new FileWatch(async () => [this.#file, ...this.#learnFiles]);
  #learnFiles: readonly string[] = [];
  #source = "";
  #learnt: string[] = [];
  #checksToWait = 0;

  constructor(file: string) {
    this.#file = file;
  }

  async start(): Promise<Policy> {
    // Only the policy says which other files to watch.
    await this.#open();
    await this.#watch.start();
    const opened = await this.#open();
    return this.#take(opened, await opened.load());
  }

  /** The new policy, if there is one. A broken one throws, once, and changes nothing. */
  async check(): Promise<Policy | undefined> {
    const hasChanged = await this.#watch.hasChanged();
    const hasWaited = this.#checksToWait === 1;
    this.#checksToWait = hasChanged ? 0 : Math.max(this.#checksToWait - 1, 0);
    if (!hasChanged && !hasWaited) return undefined;

    const opened = await this.#open();
    if (this.#isCutShort(opened) && hasChanged) {
      this.#checksToWait = CHECKS_IN_DOUBT;
      return undefined;
    }
    const policy = await opened.load();
    if (isEmptied(opened, policy)) {
      throw new Failure(
        "invalid_policy",
        `${this.#file}: It has no rule. If that is meant, write {}.`,
      );
    }
    return (await this.#watch.isStill()) ? this.#take(opened, policy) : undefined;
  }

  async #open(): Promise<PolicyFile> {
    const opened = await openPolicy(this.#file);
    this.#learnFiles = opened.learnFiles;
    return opened;
  }

  #isCutShort({ source }: PolicyFile): boolean {
    return source !== this.#source && this.#source.startsWith(source);
  }

  /** What was learnt stays known: a file may be half written, and an old key may still work. */
  #take({ source }: PolicyFile, policy: Policy): Policy {
    const { learnFrom = [] } = policy;
    const earlier = this.#learnt.filter((old) => !learnFrom.some((text) => continues(text, old)));
    this.#source = source;
    this.#learnt = [...earlier, ...learnFrom];
    return { ...policy, learnFrom: this.#learnt };
  }
}

/** Blank lines, comments and keys without a value all read as a policy without rules. */
function isEmptied({ source }: PolicyFile, policy: Policy): boolean {
  return Object.keys(policy).length === 0 && !/^\{\s*\}/m.test(source);
}

function continues(text: string, start: string): boolean {
  return text === start || (start.endsWith("\n") && text.startsWith(start));
}
