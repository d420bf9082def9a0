import type { Sensitivity } from "../labels/sensitive-key.js";
import { verdictsOn } from "../labels/verdicts.js";
import { type Layer, layerOf, unescapeOnce } from "../unescaped.js";
import { type JsonSpan, scanJson } from "./scan-json.js";
import { insideQuotes } from "./tokens.js";

/** A member of an object, an item of a list, or a piece of the text around them. */
export interface Entry {
  /** Its offsets are those of `layer`. */
  readonly span: JsonSpan;
  readonly parent: JsonSpan;
  readonly index: number;
  /** The text that it stands in, which may be the inside of a string. */
  readonly layer: Layer;
  /** Why its label makes it sensitive, if it does. */
  readonly sensitivity: Sensitivity | undefined;
}

/** What a walk does. A context says what is known of all that lies inside an entry. */
export interface Visitor<Context> {
  /** Gives the context inside an entry, or nothing to pass over it. */
  readonly enter: (entry: Entry, outer: Context) => Context | undefined;
  /** Is told of what could not be read. */
  readonly skip: (start: number, end: number, cause: "too_deep" | "too_long", at: Context) => void;
  /** Names that count as personal besides the usual ones. */
  readonly dropsKey?: (key: string) => boolean;
  /** Whether JSON without any key is of interest. */
  readonly readsLists?: boolean;
}

/** Each level of JSON in JSON reads its text again, so the levels are bounded. */
const MAX_LEVELS = 8;
const KEY_OR_ESCAPED_QUOTE = /"\s*:|\\(?:"|u00(?:22|5[cC]))/;

/** Whether a walk could find anything in a text. Most texts are passed over by this alone. */
export function holdsJson(text: string, readsLists = false): boolean {
  const mayHaveKey = text.includes('"') || text.includes("\\");
  return (mayHaveKey && KEY_OR_ESCAPED_QUOTE.test(text)) || (readsLists && text.includes("["));
}

/** Visits the JSON in a text: whole, cut short, in lines, amid prose or inside a string. */
export function walkJson<Context>(text: string, start: Context, visitor: Visitor<Context>): void {
  const { readsLists } = visitor;

  function read(layer: Layer, level: number, context: Context): void {
    const { locate, text: whole } = layer;
    if (level > MAX_LEVELS) {
      visitor.skip(locate(0), locate(whole.length), "too_deep", context);
      return;
    }
    // The bracket of a terminal's colour code opens no list.
    const scanned = whole.replaceAll("\x1b[", "\x1b ");
    const root = scanJson(scanned);
    visitEntries(layer, level, root, context);
    if (root.end < whole.length) {
      visitor.skip(locate(root.end), locate(whole.length), "too_long", context);
    }
  }

  function visitEntries(layer: Layer, level: number, parent: JsonSpan, outer: Context): void {
    const verdictOn = verdictsOn(layer.text, parent, visitor.dropsKey);
    for (const [index, span] of parent.entries.entries()) {
      const context = visitor.enter(
        { span, parent, index, layer, sensitivity: verdictOn(span) },
        outer,
      );
      if (context === undefined) continue;
      if (span.kind === "string" || span.kind === "deep") visitInside(layer, level, span, context);
      else if (span.entries.length > 0) visitEntries(layer, level, span, context);
    }
  }

  function visitInside({ text, locate }: Layer, level: number, span: JsonSpan, at: Context): void {
    if (!holdsJson(text.slice(span.start, span.end), readsLists)) return;
    if (span.kind === "deep") {
      visitor.skip(locate(span.start), locate(span.end), "too_deep", at);
      return;
    }
    const { start, end } = insideQuotes(text, span);
    const written = { text: text.slice(start, end), locate: (to: number) => locate(start + to) };
    const inside = unescapeOnce(written) ?? written;
    if (inside.text !== text && holdsJson(inside.text, readsLists)) read(inside, level + 1, at);
  }

  if (holdsJson(text, readsLists)) read(layerOf(text), 0, start);
}
