// What every reader gives: a tree of labels and of places where values stand.
import type { Range } from "../../span.js";
import { type Escapes, undo } from "./escapes.js";

/**
 * How a value is written, which says how likely it is to be data.
 *
 * - `quoted`: a string.
 * - `data`: without quotes where no code can stand, as in a cell or after `NAME=`.
 * - `bare`: without quotes where code or prose can stand too.
 * - `number`: a number of JSON.
 * - `unread`: nested too deeply to be read.
 */
export type Form = "quoted" | "data" | "bare" | "number" | "unread";

/** A value as it is written, without its quotes. */
export interface Value extends Range {
  readonly form: Form;
  readonly escapes?: Escapes;
}

/** A value, or a record or list of other fields. An item of a list has no label. */
export interface Field {
  readonly label?: string;
  readonly value?: Value;
  readonly fields?: readonly Field[];
  /** Whether it is a list in brackets, which may be a row or a table. */
  readonly isList?: boolean;
  /** Whether the text ended before the record did. */
  readonly isCutOff?: boolean;
  /** Whether it only tells of the field that it is in, as an attribute does. */
  readonly isAside?: boolean;
}

/** A field that is still being read. */
export interface OpenField extends Field {
  label?: string;
  value?: Value;
  readonly fields: Field[];
}

/** Finds the fields of one family of layouts. `matters` says whether a label can hide anything. */
export type Reader = (text: string, matters: (label: string) => boolean) => readonly Field[];

/** What a value says, with its layout's escapes undone. */
export function meaningOf(text: string, { start, end, escapes }: Value): string {
  const written = text.slice(start, end);
  return escapes ? undo(written, escapes) : written;
}

/** What a field says: its own value, or the first one in it. */
export function textOf(text: string, { value, fields }: Field): string {
  const first = value ?? fields?.find((field) => field.value)?.value;
  return first ? meaningOf(text, first) : "";
}

/** A stretch as a value, without the blanks around it. */
export function trimmed(text: string, start: number, end: number, form: Form): Value {
  const written = text.slice(start, end).trimEnd();
  const last = start + written.length;
  return { start: last - written.trimStart().length, end: last, form };
}

/** Where the line ends that an offset is in. */
export function endOfLine(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

const LABEL = /^[\p{L}_][\p{L}\p{M}\d_.#/'’-]*(?: [\p{L}\p{M}\d_.#/'’-]+){0,4}(?: \([^()]+\))?$/u;
const WORD_OF_A_SENTENCE =
  /(?:^| )(?:the|an?|your|my|our|this|that|is|are|was|for|with|and|or|if|in|not|you|we) /i;

/** Whether a text could be a label, and is not a sentence or data. */
export function isLabelLike(text: string): boolean {
  return text.length <= 80 && LABEL.test(text) && !WORD_OF_A_SENTENCE.test(text);
}
