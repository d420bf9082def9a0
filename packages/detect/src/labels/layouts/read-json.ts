import { type JsonSpan, scanJson } from "../../json/scan-json.js";
import { insideQuotes } from "../../json/tokens.js";
import { isConditional } from "../false-keys.js";
import { JSON_ESCAPES } from "./escapes.js";
import type { Field, Value } from "./field.js";

const HOLDS_JSON = /"\s*:|\\(?:"|u00(?:22|5[cC]))|^[\s[]*"/;
/** A word may go on after its number, as a comment does. */
const LEADING_NUMBER = /^-?\d[\w.+-]*/;
const LITERAL = /^(?:true|false|null)$/;

/**
 * Gives `onFields` the JSON in a text, a part at a time, so that a field may come twice. Returns
 * whether the text is nothing but JSON, which no other reader need look at.
 */
export function readJson(text: string, onFields: (fields: readonly Field[]) => void): boolean {
  if (!HOLDS_JSON.test(text)) return false;
  let isOnlyJson = true;

  function fieldOf(span: JsonSpan): Field {
    const label = span.key !== undefined && isConditional(text, span) ? undefined : span.key;
    if (span.kind !== "object" && span.kind !== "list") return { label, value: valueIn(span) };
    const isCutOff = span.isCutOff && span.kind === "object";
    return { label, fields: span.entries.map(fieldOf), isCutOff, isList: span.kind === "list" };
  }

  function valueIn(span: JsonSpan): Value | undefined {
    if (span.kind === "string") {
      const { start, end } = insideQuotes(text, span);
      return { start, end, form: "quoted", escapes: JSON_ESCAPES };
    }
    const { start, end } = span;
    const written = text.slice(start, end);
    if (span.kind === "deep") {
      return HOLDS_JSON.test(written) ? { start, end, form: "unread" } : undefined;
    }
    const number = LEADING_NUMBER.exec(written)?.[0];
    if (number !== written && !LITERAL.test(written)) isOnlyJson = false;
    return number ? { start, end: start + number.length, form: "number" } : undefined;
  }

  function givePart({ entries }: JsonSpan): void {
    // Values that follow each other with no brackets around them may be the cells of a table.
    if (entries.length > 1 && entries.some(({ kind }) => kind === "string")) isOnlyJson = false;
    onFields(entries.map(fieldOf));
  }

  givePart(scanJson(text, givePart));
  return isOnlyJson;
}
