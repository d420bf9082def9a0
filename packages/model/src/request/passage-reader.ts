import type { Passage, PastCall } from "@factgate/conversation";
import { isObject } from "@factgate/path/internal";
import type { Chat } from "../chat.js";
import { toolIdOf } from "../tool-id.js";
import type { Part } from "./part.js";

type NamedCall = PastCall & { readonly name: string };

/** Turns the places of one request into passages, in order, and knows which call each result answers. */
export class PassageReader {
  readonly #chat: Chat;
  readonly #calls = new Map<string, NamedCall>();

  constructor(chat: Chat) {
    this.#chat = chat;
  }

  /** Nothing for a result that a wrapper has guarded already. With `isNews`, a result gets an event. */
  passageOf(part: Part, guesses: boolean, isNews: boolean): Passage | undefined {
    const { kind, value } = part;
    if (kind === "call") {
      const call = this.noteCall(part, undefined);
      return { from: "other", value: this.#asWritten(part.id, value), call };
    }
    if (kind === "result") {
      const known = this.#calls.get(part.id) ?? this.#remembered(part.id);
      if (known && this.#chat.conversation.isClaimed(known.name)) return undefined;
      const call = known && { ...known, callId: isNews ? part.id : undefined };
      return { from: "tool", value: [value].flat().map(String), isError: part.isError, call };
    }
    if (kind === "other") return { from: kind, value, guesses };
    return {
      from: kind,
      value: String(value),
      guesses: guesses && !(kind === "app" && this.#chat.isCodingAgent),
    };
  }

  noteCall({ id, name, value }: Part & { kind: "call" }, written: unknown): NamedCall {
    const call = { ...toolIdOf(name), name, arguments: value, written };
    this.#calls.set(id, call);
    return call;
  }

  /** For history that the provider keeps. */
  #remembered(id: string): NamedCall | undefined {
    const made = this.#chat.memory?.callWith(id);
    return (
      made && {
        ...toolIdOf(made.name),
        name: made.name,
        arguments: made.given,
        written: made.written,
      }
    );
  }

  /** A value that was put back may be too short to be found again. Agents add arguments, so each is compared alone. */
  #asWritten(id: string, value: unknown): unknown {
    const { given, written } = this.#chat.memory?.callWith(id) ?? { given: value, written: value };
    const restored = (now: unknown, then: unknown, first: unknown) =>
      now === then || JSON.stringify(now) === JSON.stringify(then) ? first : now;
    if (!isObject(value) || !isObject(given) || !isObject(written))
      return restored(value, given, written);
    return Object.fromEntries(
      Object.entries(value).map(([key, now]) => [key, restored(now, given[key], written[key])]),
    );
  }
}
