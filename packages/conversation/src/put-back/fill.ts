import { type Range, replaceSpans } from "@factgate/detect";
import { type Handle, spellingOf } from "../handles/handle.js";
import { ESCAPES, type Escape } from "./escapes.js";
import { around, type Scanner } from "./scanner.js";

/** Where a known handle stands in a text. */
export interface Slot extends Range {
  readonly handle: Handle;
}

/** A text, or a part of one, with its handles in order. */
export interface Passage {
  readonly text: string;
  readonly slots: readonly Slot[];
}

/** What takes the place of a slot. Without `text`, nothing safely can. */
export interface Filling {
  readonly handle: Handle;
  readonly text: string | undefined;
  readonly advice: string;
  /** The file into which the call only writes it. */
  readonly file: string | undefined;
}

/** What is known of the files around a call. */
export interface Surroundings {
  /** The folder in which the call works, or "". */
  readonly folder: string;
  /** A path with its handles put back. */
  readonly realPath: (path: string) => string;
  readonly isOwnFile: (handle: Handle, file: string | undefined) => boolean;
}

/** In its own file, a value is the text that was read. */
export function fill(
  handle: Handle,
  { write, advice }: Escape,
  file: string | undefined,
  { isOwnFile }: Surroundings,
): Filling {
  const text = isOwnFile(handle, file) ? handle.spelling : spellingOf(handle.value);
  return { handle, text: write(text, handle.value), advice, file };
}

/** Fills a text that goes to a file as it is, or to no file. */
export function fillText(
  passage: Passage,
  scanner: Scanner,
  file: string | undefined,
  surroundings: Surroundings,
): Filling[] {
  const escapeAt = scanner(masked(passage));
  return passage.slots.map((slot) => {
    const how = surroundings.isOwnFile(slot.handle, file) ? ESCAPES.none : escapeAt(slot);
    return fill(slot.handle, how, file, surroundings);
  });
}

/** Digits in place of the handles: they open nothing in any language, and are valid JSON. */
export function masked({ text, slots }: Passage): string {
  return replaceSpans(text, slots, ({ start, end }) => "1".repeat(end - start));
}

/** A slot that cannot be filled keeps its handle. */
export function filled({ text, slots }: Passage, fillings: readonly Filling[]): string {
  const spans = slots.map((slot, at) => ({ ...slot, filling: fillings[at]?.text }));
  return replaceSpans(text, spans, ({ start, end, filling }) => filling ?? text.slice(start, end));
}

/** Fills each of these parts as a passage of its own, and the slots outside them one by one. */
export function fillParts<Part extends Range>(
  { text, slots }: Passage,
  parts: readonly Part[],
  fillPart: (passage: Passage, part: Part) => Filling[],
  fillOther: (slot: Slot) => Filling,
): Filling[] {
  const runs: { part: Part | undefined; slots: Slot[] }[] = [];
  for (const slot of slots) {
    const part = around(parts, slot);
    const last = runs.at(-1);
    if (last && last.part === part) last.slots.push(slot);
    else runs.push({ part, slots: [slot] });
  }
  return runs.flatMap(({ part, slots: inside }) => {
    if (!part) return inside.map(fillOther);
    const moved = inside.map(({ start, end, handle }) => ({
      start: start - part.start,
      end: end - part.start,
      handle,
    }));
    return fillPart({ text: text.slice(part.start, part.end), slots: moved }, part);
  });
}
