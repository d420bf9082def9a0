import { Round } from "./round.js";
import type { RemoteSettings } from "./settings.js";

type Ask = (ids: ReadonlySet<string> | undefined, closing: AbortSignal) => Promise<boolean>;

const SPACING_MS = 1000;

const between = (low: number, high: number): number => low + Math.random() * (high - low);

/** Decides when to ask: one round at a time, a second apart, and more rarely after each failure. */
export class Pacer {
  readonly #settings: RemoteSettings;
  readonly #ask: Ask;
  readonly #closing = new AbortController();
  #next: Round | undefined;
  #inFlight: Round | undefined;
  #latest: Round | undefined;
  #timer: NodeJS.Timeout | undefined;
  #notBefore = 0;
  #failures = 0;

  constructor(settings: RemoteSettings, ask: Ask) {
    this.#settings = settings;
    this.#ask = ask;
  }

  /** The round that was planned last, whether it has ended or not. */
  get latest(): Round | undefined {
    return this.#latest;
  }

  /** The next round that has yet to start. */
  plan({ isUrgent = false } = {}): Round {
    const isNew = !this.#next;
    const round = this.#next ?? new Round();
    this.#next = round;
    this.#latest = round;
    round.isUrgent ||= isUrgent;
    if (this.#isBackingOff() && !isUrgent) round.release();
    if (this.#closing.signal.aborted) round.end(Infinity);
    else if (isNew || isUrgent) this.schedule();
    return round;
  }

  /** Sets the one timer: for the planned round, or else for a refresh while idle. */
  schedule(): void {
    clearTimeout(this.#timer);
    if (this.#inFlight || this.#closing.signal.aborted) return;
    const round = this.#next;
    if (round?.isUrgent) {
      void this.#run(round);
    } else if (round) {
      this.#at(this.#notBefore, () => void this.#run(round));
    } else if (this.#settings.refreshesWhenIdle) {
      this.#at(this.#latest?.staleAt ?? this.#afterInterval(), () => this.plan());
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    clearTimeout(this.#timer);
    this.#next?.end(Infinity);
    await this.#inFlight?.ended;
  }

  async #run(round: Round): Promise<void> {
    this.#next = undefined;
    this.#inFlight = round;
    this.#notBefore = performance.now() + SPACING_MS;
    const isGood = await this.#ask(round.takeIds(), this.#closing.signal);
    this.#inFlight = undefined;
    this.#failures = isGood ? 0 : this.#failures + 1;
    if (!isGood) this.#backOff();
    round.end(isGood ? this.#afterInterval() : this.#notBefore);
    this.schedule();
  }

  #backOff(): void {
    const longest = Math.min(SPACING_MS * 2 ** (this.#failures + 1), this.#settings.intervalMs);
    this.#notBefore = performance.now() + between(longest / 2, longest);
    this.#next?.release();
  }

  #isBackingOff(): boolean {
    return this.#failures > 0 && performance.now() < this.#notBefore;
  }

  #afterInterval(): number {
    return performance.now() + this.#settings.intervalMs * between(1, 1.1);
  }

  #at(time: number, action: () => void): void {
    this.#timer = setTimeout(action, Math.max(0, time - performance.now())).unref();
  }
}
