import type { Exposed } from "@factgate/compact/internal";
import { type KnownValues, type Span, Tally } from "@factgate/detect";
import { ID } from "@factgate/detect/internal";
import { asHidden, createKnownValues, type Hidden, spellingOf } from "../handles/handle.js";
import { toJsonText } from "../json-copy.js";
import type { Memory } from "../memory.js";
import { hiddenOf } from "./detector.js";
import { echoesOf } from "./echoes.js";
import { type Finding, findingOf, knownFinding } from "./finding.js";
import type { Recognitions } from "./recognize.js";
import { createWrittenTest } from "./was-written.js";

/** Where some texts come from. */
export interface Origin {
  readonly madeBy: Hidden["madeBy"];
  /** For a reply, what the model wrote in its call. */
  readonly written?: unknown;
  /** Whether people are guessed from prose. Default `true`. */
  readonly guesses?: boolean | undefined;
}

/** With `masks`, what looks sensitive too, and else only what is known to be. They may overlap. */
export type Find = (text: string, masks: boolean) => Finding[];

const MAX_VALUES = 100_000;
/** How much is read of a reply of which only a small copy is shown. */
const MAX_UNSHOWN_LENGTH = 64 * 1024;

/**
 * Searches all that is shown together before any of it is replaced, so that a value which is hidden
 * in one place is known in the others.
 */
export class Finder {
  readonly #memory: Memory;
  readonly #learnt = createKnownValues();

  constructor(memory: Memory) {
    this.#memory = memory;
  }

  /** Learns from one reply or text. Use the result only when all have been read. */
  read(exposed: Exposed, origin: Origin, recognized: Recognitions): Find {
    const { handles, settings } = this.#memory;
    const { detector } = settings;
    const { madeBy, written, guesses = true } = origin;
    // What the model wrote itself is not hidden in the reply to that call, or an echo would confirm a guess.
    const wasWritten = createWrittenTest(written);
    const echoes = echoesOf(written, handles);
    // An id may go anywhere, so a model must not be able to make one of a name that may not.
    const isId = (text: string): boolean => !echoes.wasSent(text);
    function isNew({ reason, kind, value }: Span): boolean {
      if (reason === "person" && kind === ID && !isId(String(value))) return false;
      return reason === "label" || !wasWritten(String(value));
    }
    const tally = new Tally(MAX_VALUES);
    const detect = (text: string): Span[] =>
      [...detector.sensitiveIn(text, tally, guesses), ...(recognized.get(text) ?? [])].filter(
        isNew,
      );

    for (const { kind, value } of exposed.hidden) {
      this.#learn({ kind, value: asHidden(value), madeBy: "field" }, tally);
    }
    for (const found of exposed.found) this.#learn({ ...found, madeBy }, tally);
    const detected = new Map(Array.from(exposed.texts, (text) => [text, detect(text)]));
    this.#learnAll([...detected.values(), detect(startOf(exposed.whole))], madeBy, tally);

    const indexes = [this.#learnt, handles.known, detector.known, echoes.values];
    return (text, masks) => {
      const sensitive = masks ? (detected.get(text) ?? detect(text)) : [];
      const own = [...detector.patternsIn(text), ...sensitive];
      const known = findKnown(indexes, text, madeBy, isId).filter(isNew);
      return [...own.map((span) => findingOf(span, madeBy)), ...known];
    };
  }

  #learnAll(found: readonly Span[][], madeBy: Hidden["madeBy"], tally: Tally): void {
    const seen = new Set<string>();
    for (const span of found.flat()) {
      const isFirst = seen.size < seen.add(`${span.reason} ${span.kind} ${span.value}`).size;
      if (isFirst) this.#learn(hiddenOf(span, madeBy), tally);
    }
  }

  #learn(hidden: Hidden, tally: Tally): void {
    tally.count(typeof hidden.value === "object" ? spellingOf(hidden.value) : hidden.value);
    this.#learnt.learn(hidden);
  }
}

export function findKnown(
  indexes: readonly KnownValues<Hidden>[],
  text: string,
  madeBy: Hidden["madeBy"],
  isId?: (identifier: string) => boolean,
): Finding[] {
  return indexes.flatMap((index) =>
    index.find(text, isId).map((span) => knownFinding(span, madeBy)),
  );
}

function startOf(whole: unknown): string {
  if (typeof whole !== "object") return "";
  try {
    return toJsonText(whole).slice(0, MAX_UNSHOWN_LENGTH);
  } catch {
    // What holds itself still has a bounded copy, which is searched.
    return "";
  }
}
