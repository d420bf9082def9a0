import type { Revealer } from "@factgate/conversation";
import type { Answerer } from "./answerer.js";

/** The texts of one answer that are being streamed, each under its own key. */
export class TextStreams {
  readonly #answerer: Answerer;
  readonly #open = new Map<unknown, Revealer>();

  constructor(answerer: Answerer) {
    this.#answerer = answerer;
  }

  /** What can be shown by now. */
  write(key: unknown, chunk: string): string {
    const revealer = this.#open.get(key) ?? this.#answerer.revealer();
    this.#open.set(key, revealer);
    return revealer.write(chunk);
  }

  /** What was still held back. */
  end(key: unknown): string {
    const rest = this.#open.get(key)?.end() ?? "";
    this.#open.delete(key);
    return rest;
  }
}
