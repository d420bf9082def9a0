import type { Evidence } from "@factgate/grounding";
import { EvidenceIndex } from "@factgate/grounding/internal";
import type { Document } from "./pages/document.js";
import { randomId } from "./random-id.js";
import type { Source } from "./source.js";

/** What is kept of one thing that the user said, one call, or one search of what was cut. */
export interface Turn {
  readonly kind: "user" | "call" | "search";
  /** Of its evidence. A search has none. */
  readonly source?: Source | undefined;
  readonly evidence: readonly Evidence[];
  readonly document?: Document | undefined;
}

/** `size` is what it counts for against the limit. */
export type SizedTurn = Turn & { readonly size: number };

/** What a conversation keeps, in the order of events. Past its limit the oldest replies go. */
export class History {
  readonly index = new EvidenceIndex();
  readonly #turns = new Set<Turn>();
  /** The turns that can be dropped, with their sizes. What the user said always stays. */
  readonly #sizes = new Map<Turn, number>();
  readonly #documents = new Map<string, Turn>();
  readonly #limit: number;
  #size = 0;
  #newestCall: Turn | undefined;

  constructor(limit: number) {
    this.#limit = limit;
  }

  turns(): SizedTurn[] {
    return Array.from(this.#turns, (turn) => ({ ...turn, size: this.#sizes.get(turn) ?? 0 }));
  }

  document(id: string): Document | undefined {
    return this.#documents.get(id)?.document;
  }

  sourceOf(documentId: string): Source | undefined {
    return this.#documents.get(documentId)?.source;
  }

  newId(): string {
    return randomId((id) => this.#documents.has(id));
  }

  /** Takes a turn as JSON, so that nothing kept is shared with a caller or holds on to a raw reply. */
  addJson(json: string): void {
    this.add(JSON.parse(json), json.length);
  }

  add(turn: Turn, size: number): void {
    this.#turns.add(turn);
    for (const item of turn.evidence) this.index.add(item);
    if (turn.document) this.#documents.set(turn.document.id, turn);
    if (turn.kind === "user") return;

    if (turn.kind === "call") this.#newestCall = turn;
    this.#sizes.set(turn, size);
    this.#size += size;
    if (this.#size > this.#limit) this.#dropOldest(turn);
  }

  #dropOldest(added: Turn): void {
    for (const [turn, size] of this.#sizes) {
      if (this.#size <= this.#limit) return;
      if (turn === added || turn === this.#newestCall) continue;
      this.#size -= size;
      this.#sizes.delete(turn);
      this.#turns.delete(turn);
      if (turn.document) this.#documents.delete(turn.document.id);
      for (const item of turn.evidence) this.index.remove(item);
    }
  }
}
