import type { JsonValue } from "@factgate/path";
import { blake2s } from "@noble/hashes/blake2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Json } from "../json.js";
import { RefusedRequest } from "../refused-request.js";
import { applyEdits, editsOf } from "./edits.js";

/** Small values that outlast the process, as the commands keep them in their state. */
export interface Notes {
  get(id: string): JsonValue | undefined;
  set(id: string, note: JsonValue): void;
}

/** One place in a request, after all those before it. */
export interface Sent {
  readonly hash: string;
  /** Set once it has been read. It has a value if that differs from the agent's. */
  outcome?: { readonly value?: unknown };
}

/** A call as the model wrote it, and as the agent got it. */
export interface MadeCall {
  readonly name: string;
  readonly written: unknown;
  readonly given: unknown;
}

const MAX_CHARACTERS = 64 * 1024 * 1024;
const MAX_CALLS = 2000;

/** What a conversation has sent, so that it is sent again byte for byte and need not be read again. */
export class SentMemory {
  readonly #places = new Map<string, Sent>();
  readonly #calls = new Map<string, MadeCall>();
  readonly #owed = new Map<string, readonly Json[]>();
  #size = 0;

  /** The place with this text after the one with this hash. */
  placeAfter(hash: string, text: string): Sent {
    const key = `${hash} ${text}`;
    const known = this.#places.get(key);
    if (known) this.#places.delete(key);
    else this.#makeRoom(key.length);
    const sent = known ?? { hash: bytesToHex(blake2s(utf8ToBytes(key), { dkLen: 16 })) };
    this.#places.set(key, sent);
    return sent;
  }

  callWith(id: string): MadeCall | undefined {
    return this.#calls.get(id);
  }

  noteCall(id: string, call: MadeCall): void {
    setLatest(this.#calls, id, call);
  }

  /** The results that the provider waits for after this answer, since the agent never got their calls. */
  owedAfter(answerId: string): readonly Json[] {
    return this.#owed.get(answerId) ?? [];
  }

  noteOwed(answerId: string, results: readonly Json[]): void {
    setLatest(this.#owed, answerId, results);
  }

  /** Those that have not been sent for longest go first. */
  #makeRoom(size: number): void {
    this.#size += size;
    if (this.#size <= MAX_CHARACTERS) return;
    for (const key of this.#places.keys()) {
      if (this.#size <= MAX_CHARACTERS / 2) return;
      this.#places.delete(key);
      this.#size -= key.length;
    }
  }
}

function setLatest<Value>(map: Map<string, Value>, id: string, value: Value): void {
  map.set(id, value);
  const [oldest] = map.size > MAX_CALLS ? map.keys() : [];
  if (oldest !== undefined) map.delete(oldest);
}

/** The JSON that an earlier process sent for a place, or else `json`, which is then noted for a later one. */
export function asFirstSent(notes: Notes, { hash }: Sent, original: string, json: string): string {
  try {
    const noted = notes.get(hash);
    if (Array.isArray(noted)) return applyEdits(original, noted);
    notes.set(hash, editsOf(original, json));
    return json;
  } catch {
    throw new RefusedRequest(503, "The state could not be read or written.");
  }
}
