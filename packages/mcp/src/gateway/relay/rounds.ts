import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { getOwn, unlessAborted } from "@factgate/path/internal";
import { ServerFailure } from "../failure.js";
import type { Outgoing } from "../send.js";
import { type Question, Questions } from "./questions.js";
import { type Relay, signInsOf } from "./relay.js";

/** Sends the request. Its notices go to the relay of the round that is then under way. */
type Start = (signal: AbortSignal, current: () => Relay) => Promise<unknown>;

/** One request to the server, over as many of the client's requests as its questions take. */
interface Exchange {
  readonly subject: string;
  readonly stop: AbortController;
  relay: Relay;
  /** The user is sent to sign in once. If that did not help, the error stands. */
  readonly hasAskedToSignIn?: boolean;
  sent?: Promise<{ result: unknown }> | undefined;
}

interface Paused {
  readonly exchange: Exchange;
  readonly asked: Record<string, Question>;
  readonly timer: NodeJS.Timeout;
}

/** How long a request waits for a client that may never come back with the answers. */
const ANSWER_MS = 30 * 60_000;
/** No message tells when a server has taken in its roots, or whether it will ask for them again. */
const ROOTS_SETTLE_MS = 150;
/** A client of the 2026 revision does not say when its roots change. */
const ROOTS_FRESH_MS = 60_000;

/**
 * Lets a server of the 2025 revision ask a client of the 2026 revision. The server's request stays
 * open while the client gets `input_required` and calls again, so nothing is run twice.
 */
export class Rounds {
  readonly #questions = new Questions();
  readonly #paused = new Map<unknown, Paused>();
  readonly #tellRootsChanged: () => void;
  #rootsDueAt = Number.POSITIVE_INFINITY;
  #rootsSettled: Promise<void> | undefined;
  #running = 0;

  constructor(tellRootsChanged: () => void) {
    this.#tellRootsChanged = tellRootsChanged;
  }

  /** Servers ask for roots as they start, and may have given up by the time of the first call. */
  async ask(question: Question, signal: AbortSignal): Promise<unknown> {
    if (question.method !== "roots/list") {
      if (this.#running === 0) throw new Error("The user can be asked only during a request.");
      return this.#questions.ask(question, signal);
    }
    this.#rootsDueAt = Number.POSITIVE_INFINITY;
    try {
      const roots = await this.#questions.ask(question, signal);
      this.#rootsDueAt = performance.now() + ROOTS_FRESH_MS;
      return roots;
    } catch (error) {
      this.#rootsDueAt = 0;
      throw error;
    }
  }

  /** Gives the server's result, or an `input_required` with its questions. */
  async run({ method, params }: Outgoing, relay: Relay, start: Start): Promise<unknown> {
    const subject = JSON.stringify([method, params.name, params.uri, params.arguments]);
    const exchange: Exchange =
      params.requestState === undefined
        ? { subject, relay, stop: new AbortController() }
        : this.#resume(subject, params);
    exchange.relay = relay;
    try {
      this.#refreshRoots(relay);
      return await unlessAborted(() => this.#proceed(exchange, start), relay.signal);
    } catch (error) {
      const signIns = signInsOf(error).map(({ elicitationId, ...page }) => [
        randomUUID(),
        { method: "elicitation/create", params: page },
      ]);
      const mayAsk = relay.capabilities?.elicitation && !exchange.hasAskedToSignIn;
      if (signIns.length > 0 && mayAsk) {
        const anew = { ...exchange, sent: undefined, hasAskedToSignIn: true };
        return this.#pause(anew, Object.fromEntries(signIns));
      }
      exchange.stop.abort();
      throw error;
    }
  }

  async #proceed(exchange: Exchange, start: Start): Promise<unknown> {
    await this.#rootsSettled;
    for (;;) {
      exchange.stop.signal.throwIfAborted();
      const asked = this.#questions.take(exchange.relay.capabilities ?? {});
      if (Object.keys(asked).length > 0) return this.#pause(exchange, asked);
      exchange.sent ??= this.#send(exchange, start);
      const waiting = new AbortController();
      const next = this.#questions.next(waiting.signal);
      const outcome = await Promise.race([exchange.sent, next]).finally(() => waiting.abort());
      if (outcome) return outcome.result;
    }
  }

  async #send(exchange: Exchange, start: Start): Promise<{ result: unknown }> {
    this.#running += 1;
    try {
      return { result: await start(exchange.stop.signal, () => exchange.relay) };
    } finally {
      this.#running -= 1;
    }
  }

  #pause(exchange: Exchange, asked: Record<string, Question>) {
    const requestState = randomUUID();
    const timer = setTimeout(() => {
      this.#paused.delete(requestState);
      this.#questions.answer(Object.keys(asked), {});
      exchange.stop.abort();
    }, ANSWER_MS).unref();
    this.#paused.set(requestState, { exchange, asked, timer });
    return { resultType: "input_required", inputRequests: asked, requestState };
  }

  /** The state holds once and for one subject, or a result could pass as another tool's. */
  #resume(subject: string, { requestState, inputResponses }: Outgoing["params"]): Exchange {
    const paused = this.#paused.get(requestState);
    if (paused?.exchange.subject !== subject) {
      throw new ServerFailure("no longer waits for this answer.");
    }
    this.#paused.delete(requestState);
    clearTimeout(paused.timer);
    const keys = Object.keys(paused.asked);
    this.#questions.answer(keys, inputResponses);
    if (keys.some((key) => getOwn(getOwn(inputResponses, key), "roots"))) {
      this.#rootsSettled = sleep(ROOTS_SETTLE_MS);
    }
    return paused.exchange;
  }

  #refreshRoots({ capabilities }: Relay): void {
    if (!capabilities?.roots || performance.now() < this.#rootsDueAt) return;
    this.#rootsDueAt = Number.POSITIVE_INFINITY;
    this.#tellRootsChanged();
    this.#rootsSettled = this.#questions.next(AbortSignal.timeout(ROOTS_SETTLE_MS));
  }
}
