import type { JsonValue } from "@factgate/path";
import type { Concealer } from "@factgate/projection/internal";
import { mapJson, toJsonText } from "../json-copy.js";
import type { SensitiveSpan } from "../text/keyed-spans.js";
import { maskSpans, protectedSpans } from "../text/sensitive-spans.js";
import { replaceSpans, withoutOverlaps } from "../text/spans.js";
import { findUnescaped } from "../text/unescaped.js";
import { findHandleLooks, type Handle, SECRET } from "./handle.js";
import { type KnownText, MIN_MASKED_LENGTH } from "./known-texts.js";
import { type ReplyHandles, spellingOf } from "./reply-handles.js";
import type { TextIndex } from "./text-index.js";
import { createWrittenTest } from "./was-written.js";

export interface ReplyConcealer extends Concealer {
  /** For a reply without a contract: `text`, and all that the key filter would drop from JSON in it. */
  readonly protect: (text: string) => string;
}

interface ConcealerOptions {
  readonly handles: ReplyHandles;
  readonly madeBy: "contract" | "pattern";
  /** The arguments as the model wrote them. */
  readonly written: unknown;
  /** The values that were put back in the call. */
  readonly echoes: readonly TextIndex<KnownText>[];
}

/** A span without a kind is a handle already, and stays. */
type Span = Pick<SensitiveSpan, "start" | "end"> &
  Partial<Pick<Handle, "kind" | "value" | "madeBy">>;

const MASK_KINDS = new Set(["email", "phone", "card", "rrn", "ssn", "iban", SECRET]);
/** The kind of a text that only looks like a handle. */
const LOOK_ALIKE = "text";

/** Puts handles in place of all that one reply must not show. */
export function createConcealer(options: ConcealerOptions): ReplyConcealer {
  const { handles, madeBy, written, echoes } = options;
  // What the model wrote itself is not hidden in the reply to that call, or an echo would confirm a guess.
  const wasWritten = createWrittenTest(written);

  /** A text that is hidden already keeps its kind and its terms. */
  const asKnown = ({ value, owner }: KnownText) => ({
    value,
    kind: owner.kind,
    madeBy: owner.madeBy === "pattern" ? madeBy : ("contract" as const),
  });

  function fromPattern(span: SensitiveSpan): Span[] {
    const text = spellingOf(span.value);
    if (MASK_KINDS.has(span.kind) && wasWritten(text)) return [];
    const known = handles.known(text);
    const isStricter = known && (known.owner.madeBy !== "pattern" || known.owner.kind === SECRET);
    return [isStricter ? { ...span, ...asKnown(known) } : span];
  }

  function knownSpans(text: string): Span[] {
    return [...handles.indexes, ...echoes].flatMap((index) =>
      findUnescaped(text, (layer) => index.find(layer)).flatMap(({ start, end, entry }) => {
        const known = String(entry.value);
        return wasWritten(known) ? [] : [{ start, end, ...asKnown(handles.known(known) ?? entry) }];
      }),
    );
  }

  function lookSpans(text: string): Span[] {
    return findHandleLooks(text).map(({ start, end, text: value }) =>
      handles.isHandle(value) ? { start, end } : { start, end, kind: LOOK_ALIKE, value },
    );
  }

  function take(text: string, { start, end, kind, value = null, ...span }: Span): string {
    const spelling = text.slice(start, end);
    return kind ? handles.take({ kind, value, spelling, madeBy: span.madeBy ?? madeBy }) : spelling;
  }

  function replace(text: string, found: readonly SensitiveSpan[]): string {
    const sensitive = found.flatMap(fromPattern);
    // Taken first, so that a value which is masked in one place of the text is known in the others.
    for (const span of sensitive) take(text, span);
    const spans = [...lookSpans(text), ...sensitive, ...knownSpans(text)];
    if (spans.length === 0) return text;
    return replaceSpans(text, withoutOverlaps(spans), (span) => take(text, span));
  }

  /** A short number that a field hides says nothing of other numbers that equal it. */
  function knownNumber(value: unknown): string | undefined {
    if (typeof value !== "number") return undefined;
    const spelling = String(value);
    const known = handles.known(spelling);
    if (!known || wasWritten(spelling)) return undefined;
    const isTelling = typeof known.value === "string" || spelling.length >= MIN_MASKED_LENGTH;
    return isTelling ? handles.take({ ...asKnown(known), spelling }) : undefined;
  }

  const keysAndNumbers = { whole: knownNumber, key: (key: string) => replace(key, []) };
  return {
    text: (text, masks) => replace(text, masks ? maskSpans(text) : []),
    protect: (text) => replace(text, protectedSpans(text)),
    // Only strings take the place of keys and numbers, so JSON stays JSON.
    keysAndNumbers: (fact) =>
      typeof fact === "string" ? fact : (mapJson(fact, keysAndNumbers) as JsonValue),
    hide(kind, given) {
      const value: JsonValue = typeof given === "string" ? given : JSON.parse(toJsonText(given));
      return handles.take({ kind, value, spelling: spellingOf(value), madeBy: "field" });
    },
  };
}
