import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { getOwn } from "@factgate/path/internal";
import type { ClientCapabilities } from "@modelcontextprotocol/client";

/** What a server asks of the client. */
export interface Question {
  readonly method: "roots/list" | "elicitation/create";
  readonly params?: Record<string, unknown>;
}

interface Open {
  readonly question: Question;
  readonly resolve: (answer: unknown) => void;
  readonly reject: (reason: unknown) => void;
  isTaken: boolean;
}

const CANNOT_ASK = "The client cannot be asked this now.";

/** The questions of a server of the 2025 revision, until a result can carry them to the client. */
export class Questions {
  readonly #open = new Map<string, Open>();
  readonly #events = new EventEmitter().setMaxListeners(0);

  /** Resolves with the client's answer. */
  ask(question: Question, signal: AbortSignal): Promise<unknown> {
    const key = randomUUID();
    const answered = new Promise((resolve, reject) => {
      this.#open.set(key, { question, resolve, reject, isTaken: false });
      signal.addEventListener("abort", () => this.answer([key], {}), { once: true });
    });
    this.#events.emit("asked");
    return answered;
  }

  /** Resolves at the next question, or when the signal ends the wait. */
  async next(signal: AbortSignal): Promise<void> {
    await once(this.#events, "asked", { signal }).catch(() => {});
  }

  /** The user is asked once. Every request waits for the roots, since it may depend on them. */
  take({ roots, elicitation }: ClientCapabilities): Record<string, Question> {
    const taken: Record<string, Question> = {};
    for (const [key, open] of this.#open) {
      if (open.isTaken) continue;
      const isForRoots = open.question.method === "roots/list";
      if (isForRoots ? roots : elicitation) taken[key] = open.question;
      else this.answer([key], {});
      open.isTaken = !isForRoots;
    }
    return taken;
  }

  /** A question without an answer fails. */
  answer(keys: readonly string[], answers: unknown): void {
    for (const key of keys) {
      const [open, answer] = [this.#open.get(key), getOwn(answers, key)];
      this.#open.delete(key);
      if (answer === undefined) open?.reject(new Error(CANNOT_ASK));
      else open?.resolve(answer);
    }
  }
}
