import type { Overlay } from "./overlay.js";
import { Pacer } from "./pacer.js";
import { MAX_ID_LENGTH, type Round } from "./round.js";
import { sha256 } from "./saved-snapshot.js";
import type { RemoteSettings } from "./settings.js";

/** Both leave room for the work around the wait, within the promised 2 and 5 seconds. */
const SELECT_WAIT_MS = 1900;
const START_WAIT_MS = 4000;
const MAX_REMEMBERED = 1000;

interface Asked {
  readonly round: Round;
  /** Callers wait only for the first answer about an id. */
  readonly firstAnswer?: Promise<void>;
  /** Some good answer has covered the id. */
  isAnswered: boolean;
}

/** Decides what to ask the syncer for. Ids come from replies, so all that is kept is bounded. */
export class LookUps {
  readonly #remote: RemoteSettings;
  readonly #overlay: Overlay;
  readonly #pacer: Pacer;
  /** Ids without a remote contract, oldest first. */
  readonly #asked = new Map<string, Asked>();
  /** Those that the baseline has. They are few, and a flood of others must not push them out. */
  readonly #askedLocal = new Map<string, Asked>();
  /** The new ids of requests that failed. */
  #unanswered: string[] = [];
  /** What good answers have covered besides the remembered ids. Every request names the prefetch. */
  #covered: "nothing" | "prefetch" | "everything" = "nothing";

  constructor(remote: RemoteSettings, overlay: Overlay) {
    this.#remote = remote;
    this.#overlay = overlay;
    this.#pacer = new Pacer(remote, (ids, closing) => this.#ask(ids, closing));
  }

  async start(): Promise<void> {
    await this.#overlay.restore(this.#remote);
    if (this.#alwaysNamed().length === 0) return this.#pacer.schedule();
    await this.#pacer.plan({ isUrgent: true }).wait(START_WAIT_MS);
  }

  /** Notes that a reply has this id. It gives a promise if the caller should wait for the syncer. */
  notice(id: string, isLocal: boolean): Promise<void> | undefined {
    if (this.#overlay.contracts.has(id) || this.#remote.prefetch.includes(id)) {
      if (isStale(this.#pacer.latest)) this.#pacer.plan();
      return undefined;
    }
    const known = this.#recall(id);
    if (known && !isStale(known.round)) return known.firstAnswer;

    const round = this.#pacer.plan();
    round.add(id);
    const firstAnswer = known ? undefined : round.wait(SELECT_WAIT_MS);
    const asked = { round, firstAnswer, isAnswered: known?.isAnswered ?? false };
    if (isLocal) this.#askedLocal.set(id, asked);
    else this.#remember(id, asked);
    return asked.firstAnswer;
  }

  /** Whether a good answer has ever said if the syncer has this id. A forgotten id has none. */
  isAnswered(id: string): boolean {
    if (this.#covered === "everything" || this.#overlay.contracts.has(id)) return true;
    if (this.#remote.prefetch.includes(id)) return this.#covered === "prefetch";
    return this.#recall(id)?.isAnswered ?? false;
  }

  refresh(): Promise<void> {
    return this.#pacer.plan({ isUrgent: true }).ended;
  }

  close(): Promise<void> {
    return this.#pacer.close();
  }

  async #ask(ids: ReadonlySet<string> | undefined, closing: AbortSignal): Promise<boolean> {
    const round = this.#pacer.latest;
    const before = this.#alwaysNamed();
    const fresh = [...new Set([...this.#unanswered, ...(ids ?? [])])];
    const schemas = ids ? [...new Set([...before, ...fresh])] : [];
    const isGood = await this.#overlay.update(this.#remote, schemas, closing);
    this.#unanswered = isGood ? [] : fresh.slice(0, MAX_REMEMBERED);
    // A schema that left the snapshot was just asked for, and must not count as new.
    const gone = before.filter((id) => !this.#overlay.contracts.has(id));
    if (round) for (const id of gone) this.#remember(id, { round, isAnswered: true });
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

  #recall(id: string): Asked | undefined {
    return this.#askedLocal.get(id) ?? this.#asked.get(keyOf(id));
  }

  #alwaysNamed(): string[] {
    return [...this.#remote.prefetch, ...this.#overlay.contracts.keys()];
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

function isStale(round: Round | undefined): boolean {
  return !round || performance.now() >= round.staleAt;
}

function keyOf(id: string): string {
  return id.length > MAX_ID_LENGTH ? sha256(id) : id;
}
