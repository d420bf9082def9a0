import { matchesOf } from "../patterns.js";
import type { Range } from "../span.js";
import { PARTICLES } from "./vocabulary.js";
import { type Traits, traitsOf } from "./word-table.js";

/** A word that starts with a capital. */
export interface Word extends Range, Traits {
  readonly text: string;
  readonly lower: string;
  readonly initial: boolean;
  readonly capitals: boolean;
}

const PART = String.raw`(?:[OD]['’]|Ma?c|D[eiu]|L[ae])?\p{Lu}[\p{Ll}\p{M}]{1,24}`;
const CAPITALS = String.raw`(?:[OD]['’])?\p{Lu}{1,24}`;
/** A word of a path, an identifier or a call is none. Before a backslash it may go on, escaped. */
const WORD = new RegExp(
  String.raw`(?<![\p{L}\d_$#/\\])` +
    String.raw`(?:${PART}(?:-${PART})?|${CAPITALS})(?![\p{L}\p{M}\d_(=\\]|\.\p{Ll})`,
  "gu",
);
const GAP = /^[ \u00a0](?:([a-z]{2,5})[ -])?(?:(?:de[nr]|la) )?$/;
const JOINER = /['’-]/;
const MAX_GAP = 12;
const MAX_ABBREVIATION = 4;
const ABBREVIATION = /^(?:[a-z]|mrs?|ms|mx|dr|prof|rev|sen|rep|gov|gen|col|capt|lt|sgt|st|ft|mt)$/;

/** Each row of capitalised words, such as `Dear Dr. Ana de Souza`. */
export function* runsOf(text: string): Generator<Word[]> {
  let run: Word[] = [];
  for (const { 0: found, index } of matchesOf(WORD, text)) {
    const last = run.at(-1);
    if (last && !continues(text, last, index)) {
      yield run;
      run = [];
    }
    run.push(wordAt(index, found));
  }
  if (run.length > 0) yield run;
}

function continues(text: string, last: Word, start: number): boolean {
  if (start - last.end > MAX_GAP) return false;
  const gap = text.slice(last.end, start);
  if (gap === ". " || gap === ".") {
    return last.text.length <= MAX_ABBREVIATION && ABBREVIATION.test(last.lower);
  }
  const match = GAP.exec(gap);
  return match !== null && (match[1] === undefined || PARTICLES.has(match[1]));
}

function wordAt(start: number, text: string): Word {
  return {
    start,
    end: start + text.length,
    text,
    lower: text.toLowerCase(),
    initial: text.length === 1,
    capitals: text.length > 1 && text === text.toUpperCase(),
    ...traitsOfCompound(text),
  };
}

/** `Anne-Marie` and `O'Brien` are names, and `Content-Type` is as ordinary as its parts. */
function traitsOfCompound(word: string): Traits {
  if (!JOINER.test(word)) return traitsOf(word);
  const [first = "", second] = word.replace(/['’]/, "").split("-");
  const traits = traitsOf(first);
  if (second === undefined) return traits;
  const other = traitsOf(second);
  // As in `Co-Authored`, whose second part the table lacks.
  if (/^(?:Co|Re|Pre|Non|Sub)$/.test(first)) return { ...other, common: true };
  return other.common && !other.surname ? other : traits;
}
