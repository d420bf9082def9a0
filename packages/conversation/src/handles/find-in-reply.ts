import { findSensitive, KnownTexts, type Span, Tally } from "@factgate/detect";
import { SECRET, SHAPE_KINDS } from "@factgate/detect/internal";
import type { JsonValue } from "@factgate/path";
import type { Exposed } from "@factgate/projection/internal";
import { echoesOf } from "../arguments/echoes.js";
import { toJsonText } from "../json-copy.js";
import { type Hidden, spellingOf } from "./handle.js";
import type { HandleTable } from "./handle-table.js";
import { type KnownText, learnTexts } from "./known-texts.js";
import { createWrittenTest } from "./was-written.js";

/** A value to hide, and where it stands. */
export type Finding = Pick<Span, "start" | "end"> & Hidden;

/** What one reply must not show. Nothing in it has a handle yet. */
export interface Found {
  readonly madeBy: Hidden["madeBy"];
  /** With `masks`, what looks sensitive too, and else only what is known to be. They may overlap. */
  readonly inText: (text: string, masks: boolean) => Finding[];
  /** What a whole text is known as. */
  readonly known: (text: string) => Hidden | undefined;
}

const MAX_VALUES = 100_000;

/** Searches all of a reply first, so that a value which is hidden in one place is known in the others. */
export function findInReply(
  exposed: Exposed,
  madeBy: Hidden["madeBy"],
  written: unknown,
  table: HandleTable,
): Found {
  // What the model wrote itself is not hidden in the reply to that call, or an echo would confirm a guess.
  const wasWritten = createWrittenTest(written);
  const tally = new Tally(MAX_VALUES);
  const learnt = new KnownTexts<KnownText>();
  const indexes = [table.knownTexts, learnt, ...echoesOf(written, table)];

  const detect = (text: string): Span[] =>
    findSensitive(text, { tally }).filter(
      ({ kind, value }) => !(SHAPE_KINDS.some((one) => one === kind) && wasWritten(String(value))),
    );
  for (const { kind, value: given } of exposed.hidden) {
    const value = asHidden(given);
    tally.count(spellingOf(value));
    learnTexts(learnt, { kind, value, madeBy: "field" });
  }
  const detected = new Map(Array.from(exposed.texts, (text) => [text, detect(text)]));
  for (const spans of detected.values()) {
    for (const { kind, value } of spans) learnTexts(learnt, { kind, value, madeBy });
  }

  /** A text that is hidden already keeps its kind and its terms. */
  function knownAs(text: string, otherwise?: KnownText): Hidden | undefined {
    const [earlier, own] = [table.knownTexts.get(text), learnt.get(text)];
    const isEarlierFirm =
      earlier && (earlier.owner.madeBy !== "pattern" || earlier.owner.kind === SECRET);
    const { value, owner } = (isEarlierFirm ? earlier : (own ?? earlier ?? otherwise)) ?? {};
    if (value === undefined || !owner) return undefined;
    return { value, kind: owner.kind, madeBy: owner.madeBy === "pattern" ? madeBy : "contract" };
  }

  function underStrictestTerms(span: Span): Finding {
    const known = knownAs(String(span.value));
    const isStricter = known && (known.madeBy !== "pattern" || known.kind === SECRET);
    return isStricter ? { ...span, ...known } : { ...span, madeBy };
  }

  function knownIn(text: string): Finding[] {
    return indexes
      .flatMap((index) => index.find(text))
      .flatMap(({ start, end, entry }) => {
        const known = !wasWritten(String(entry.value)) && knownAs(String(entry.value), entry);
        return known ? [{ start, end, ...known }] : [];
      });
  }

  return {
    madeBy,
    inText(text, masks) {
      const sensitive = masks ? (detected.get(text) ?? detect(text)) : [];
      return [...sensitive.map(underStrictestTerms), ...knownIn(text)];
    },
    known: (text) => (wasWritten(text) ? undefined : knownAs(text)),
  };
}

/** A hidden field's value as it is kept. */
export function asHidden(given: unknown): JsonValue {
  return typeof given === "string" ? given : JSON.parse(toJsonText(given));
}
