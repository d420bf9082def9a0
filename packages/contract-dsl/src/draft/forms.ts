// Which text a draft parses, and in which form.
import { isFilledText, snakeCase } from "@factgate/detect/internal";
import { type Form, parseText } from "@factgate/parsers";
import { guessForm } from "@factgate/parsers/internal";
import { isObject, isStructure, structureIn } from "@factgate/path/internal";
import type { Seen } from "./seen.js";

/** Values as a contract that parses them in `form` will find them. */
export interface Parsed {
  readonly form?: Form;
  readonly seen: Seen;
}

/** The samples that have a structure, and what there was besides. */
export interface ParsedSamples extends Parsed {
  /** Some sample was a scalar or a line such as "No such order". */
  readonly hasShortText: boolean;
  /** How many longer texts `form` does not read. */
  readonly unread: number;
}

const MAX_SHORT_TEXT = 300;
/** People write these, and a table or a fence in one says nothing about the next. */
const PROSE_KEY = /(?:^|_)(?:body|description|summary|title|comment|notes?|snippet|patch|diff)$/;

/** Parses a field only if all its texts have one form, since a contract removes the others. */
export function parseField(seen: Seen, key: string): Parsed {
  const texts = seen.filter(isFilledText);
  if (PROSE_KEY.test(snakeCase(key)) && !texts.every(structureIn)) return { seen };
  const forms: Form[] = [];
  for (const text of texts) {
    const form = guessForm(text);
    if (!form) return { seen };
    forms.push(form);
  }
  const form = commonestOf(forms);
  if (!form || !forms.every((other) => reads(form, other))) return { seen };
  const parsed = seen.map((value) => (typeof value === "string" ? parseText(form, value) : value));
  return { form, seen: parsed.filter((value) => value !== undefined) };
}

/** Parses the samples that are text in the form that most of them have. */
export function parseSamples(samples: Seen): ParsedSamples {
  const guesses = samples.filter(isFilledText).map((text) => ({ text, form: guessForm(text) }));
  const data = samples.filter(isStructure);
  const form = commonestOf(guesses.flatMap((guess) => guess.form ?? []));
  const parsed = guesses.flatMap((guess) =>
    form && reads(form, guess.form) ? [parseText(form, guess.text)] : [],
  );
  const unread = guesses.filter((guess) => !reads(form, guess.form) && !isShort(guess.text));
  // A tool that answers in JSON blocks was recorded as data when it had only one.
  const alike = form === "jsonl" ? data.map((one) => (isObject(one) ? [one] : one)) : data;
  const seen = [...alike, ...parsed];
  const others = samples.filter((sample) => sample !== null).length - seen.length;
  return { form, seen, hasShortText: others > unread.length, unread: unread.length };
}

function isShort(text: string): boolean {
  return text.length <= MAX_SHORT_TEXT && !text.trim().includes("\n");
}

function reads(form: Form | undefined, guess: Form | undefined): boolean {
  return guess !== undefined && (form === guess || (form === "jsonl" && guess === "json"));
}

function commonestOf(forms: readonly Form[]): Form | undefined {
  const scores = [...new Set(forms)].map((form) => ({
    form,
    count: forms.filter((other) => reads(form, other)).length,
  }));
  return scores.sort((a, b) => b.count - a.count)[0]?.form;
}
