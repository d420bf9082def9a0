import type { Clock } from "./clock.js";
import { Latch } from "./latch.js";
import type { Overlay } from "./overlay.js";
import type { RemoteSettings } from "./settings.js";
import { sha256 } from "./sha256.js";

/** Both leave room for the work around the wait, within the promised 2 and 5 seconds. */
const SELECT_WAIT_MS = 1900;
const START_WAIT_MS = 4000;
const SPACING_MS = 1000;
const MAX_NAMED = 200;
const MAX_ID_LENGTH = 500;
const MAX_REMEMBERED = 1000;

/** One request to the syncer, from when it is planned until its answer has grown old. */
interface Round {
  readonly callers: Latch;
  readonly ended: Promise<void>;
  readonly end: () => void;
  /** When its schemas may be asked for again. */
  staleAt: number;
}

/** The round that has yet to start. */
interface Plan {
  readonly round: Round;
  /** `everything` once the ids are too many or too long to name. */
  ids: Set<string> | "everything";
  /** It starts as soon as no other is in flight. */
  isUrgent: boolean;
}

interface Asked {
  readonly round: Round;
  /** Callers wait only for the first answer about an id. */
  readonly firstAnswer?: Promise<void>;
  /** Some good answer has covered the id. */
  isAnswered: boolean;
}

/**
 * Decides what to ask the syncer, and when: one round at a time, a second apart, and more rarely
 * after each failure. Ids come from replies, so all that is kept is bounded.
 */
export class Scheduler {
  readonly #remote: RemoteSettings;
  readonly #overlay: Overlay;
  readonly #clock: Clock;
  readonly #closing = new AbortController();

  #next: Plan | undefined;
  #inFlight: Round | undefined;
  /** The round that was planned last, whether it has ended or not. */
  #latest: Round | undefined;
  #cancelTimer: (() => void) | undefined;
  #notBefore = -Infinity;
  #failures = 0;

  /** Ids without a remote contract, oldest first. */
  readonly #asked = new Map<string, Asked>();
  /** Those that the baseline has. They are few, and a flood of others must not push them out. */
  readonly #askedLocal = new Map<string, Asked>();
  /** The new ids of requests that failed. */
  #unanswered: string[] = [];
  /** What good answers have covered besides the remembered ids. Every request names the prefetch. */
  #covered: "nothing" | "prefetch" | "everything" = "nothing";

  constructor(remote: RemoteSettings, overlay: Overlay, clock: Clock) {
    this.#remote = remote;
    this.#overlay = overlay;
    this.#clock = clock;
  }

  async start(): Promise<void> {
    await this.#overlay.restore(this.#remote);
    if (this.#alwaysNamed().length === 0) return this.#schedule();
    await this.#plan({ isUrgent: true }).round.callers.wait(START_WAIT_MS);
  }

  /** Notes that a reply has this id. It gives a promise if the caller should wait for the syncer. */
  notice(id: string, isLocal: boolean): Promise<void> | undefined {
    if (this.#overlay.contracts.has(id) || this.#remote.prefetch.includes(id)) {
      if (this.#isStale(this.#latest)) this.#plan();
      return undefined;
    }
    const known = this.#recall(id);
    if (known && !this.#isStale(known.round)) return known.firstAnswer;

    const plan = this.#plan();
    if (plan.ids !== "everything") {
      plan.ids.add(id);
      if (id.length > MAX_ID_LENGTH || plan.ids.size > MAX_NAMED) plan.ids = "everything";
    }
    const { round } = plan;
    const firstAnswer = known ? undefined : round.callers.wait(SELECT_WAIT_MS);
    const asked = { round, firstAnswer, isAnswered: known?.isAnswered ?? false };
    if (isLocal) this.#askedLocal.set(id, asked);
    else this.#remember(id, asked);
    return firstAnswer;
  }

  /** Whether a good answer has ever said if the syncer has this id. A forgotten id has none. */
  isAnswered(id: string): boolean {
    if (this.#covered === "everything" || this.#overlay.contracts.has(id)) return true;
    if (this.#remote.prefetch.includes(id)) return this.#covered === "prefetch";
    return this.#recall(id)?.isAnswered ?? false;
  }

  refresh(): Promise<void> {
    return this.#plan({ isUrgent: true }).round.ended;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#cancelTimer?.();
    this.#next?.round.end();
    await this.#inFlight?.ended;
  }

  #plan({ isUrgent = false } = {}): Plan {
    const isNew = !this.#next;
    const plan = this.#next ?? { round: newRound(this.#clock), ids: new Set<string>(), isUrgent };
    this.#next = plan;
    this.#latest = plan.round;
    plan.isUrgent ||= isUrgent;
    const isBackingOff = this.#failures > 0 && this.#clock.now() < this.#notBefore;
    if (isBackingOff && !isUrgent) plan.round.callers.open();
    if (this.#closing.signal.aborted) plan.round.end();
    else if (isNew || isUrgent) this.#schedule();
    return plan;
  }

  /** Sets the one timer: for the planned round, or else for a refresh while idle. */
  #schedule(): void {
    this.#cancelTimer?.();
    if (this.#inFlight || this.#closing.signal.aborted) return;
    const plan = this.#next;
    if (plan?.isUrgent) {
      void this.#run(plan);
    } else if (plan) {
      this.#at(this.#notBefore, () => void this.#run(plan));
    } else if (this.#remote.refreshesWhenIdle) {
      this.#at(this.#latest?.staleAt ?? this.#afterInterval(), () => this.#plan());
    }
  }

  async #run(plan: Plan): Promise<void> {
    const { round } = plan;
    this.#next = undefined;
    this.#inFlight = round;
    this.#notBefore = this.#clock.now() + SPACING_MS;
    const isGood = await this.#ask(plan);
    this.#inFlight = undefined;
    this.#failures = isGood ? 0 : this.#failures + 1;
    if (!isGood) this.#backOff();
    round.staleAt = isGood ? this.#afterInterval() : this.#notBefore;
    round.end();
    this.#schedule();
  }

  async #ask({ round, ids }: Plan): Promise<boolean> {
    const before = this.#alwaysNamed();
    const fresh = [...new Set([...this.#unanswered, ...(ids === "everything" ? [] : ids)])];
    const schemas = ids === "everything" ? [] : [...new Set([...before, ...fresh])];
    const isGood = await this.#overlay.update(this.#remote, schemas, this.#closing.signal);
    this.#unanswered = isGood ? [] : fresh.slice(0, MAX_REMEMBERED);
    // A schema that left the snapshot was just asked for, and must not count as new.
    const gone = before.filter((id) => !this.#overlay.contracts.has(id));
    for (const id of gone) this.#remember(id, { round, isAnswered: true });
    if (isGood) this.#noteAnswer(schemas);
    return isGood;
  }

  /** No schemas means the whole set. */
  #noteAnswer(schemas: readonly string[]): void {
    if (schemas.length === 0) this.#covered = "everything";
    if (this.#covered === "nothing") this.#covered = "prefetch";
    for (const id of schemas) {
      const asked = this.#recall(id);
      if (asked) asked.isAnswered = true;
    }
  }

  #backOff(): void {
    const longest = Math.min(SPACING_MS * 2 ** (this.#failures + 1), this.#remote.intervalMs);
    this.#notBefore = this.#clock.now() + between(longest / 2, longest);
    this.#next?.round.callers.open();
  }

  #afterInterval(): number {
    return this.#clock.now() + this.#remote.intervalMs * between(1, 1.1);
  }

  #isStale(round: Round | undefined): boolean {
    return !round || this.#clock.now() >= round.staleAt;
  }

  #at(time: number, action: () => void): void {
    this.#cancelTimer = this.#clock.after(time - this.#clock.now(), action);
  }

  #alwaysNamed(): string[] {
    return [...this.#remote.prefetch, ...this.#overlay.contracts.keys()];
  }

  #recall(id: string): Asked | undefined {
    return this.#askedLocal.get(id) ?? this.#asked.get(keyOf(id));
  }

  #remember(id: string, asked: Asked): void {
    const key = keyOf(id);
    this.#asked.delete(key);
    this.#asked.set(key, asked);
    if (this.#asked.size <= MAX_REMEMBERED) return;
    const [oldest = key] = this.#asked.keys();
    this.#asked.delete(oldest);
  }
}

function newRound(clock: Clock): Round {
  const callers = new Latch(clock);
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => {
    end = () => {
      callers.open();
      resolve();
    };
  });
  return { callers, ended, end, staleAt: Infinity };
}

function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

function keyOf(id: string): string {
  return id.length > MAX_ID_LENGTH ? sha256(id) : id;
}
