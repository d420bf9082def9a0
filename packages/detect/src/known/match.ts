// Whether a text that equals a known one is that value, or only looks like it.
import { type Range, SECRET } from "../span.js";
import { isBetweenLetters, isEdge, isInsideNumber } from "./edges.js";
import { isInsideHash } from "./identifier.js";
import { type Known, MIN_INSIDE_LENGTH, type Term } from "./terms.js";
import type { TextIndex } from "./text-index.js";

export interface Entry<Owner> extends Term {
  readonly owner: Owner;
  /** It is kept under another way to write its text. */
  readonly isAlias: boolean;
}

export interface Match<Owner> extends Range {
  readonly entry: Entry<Owner>;
  /** It is a name without its capital. */
  readonly isDoubtful: boolean;
}

const GAP = /[\s+_/-]/;

/** A number this long is seldom equal to a hidden one by chance, as an amount and a zip code are. */
export function isTellingNumber(digits: string): boolean {
  return digits.length >= 7;
}

export function longestAt<Owner extends Known>(
  index: TextIndex<Entry<Owner>>,
  text: string,
  folded: string,
  start: number,
): Match<Owner> | undefined {
  const lengths = index.lengthsAt(folded, start);
  if (!lengths) return undefined;
  for (const length of lengths) {
    const end = start + length;
    const entry = end <= text.length ? index.get(folded.slice(start, end)) : undefined;
    const standing = entry && standingOf(entry, text, { start, end });
    if (entry && standing) return { start, end, entry, isDoubtful: standing === "doubtful" };
  }
  return undefined;
}

/** `will` is a word, but not in `will_smith` when both names are known. */
export function withoutDoubts<Owner>(text: string, matches: Match<Owner>[]): Match<Owner>[] {
  const areOneName = (one?: Match<Owner>, next?: Match<Owner>): boolean => {
    if (!one?.entry.isName || !next?.entry.isName || one.entry === next.entry) return false;
    return next.start - one.end === 1 && joinsNames(text, one, next);
  };
  return matches.filter(
    (match, at) =>
      !match.isDoubtful || areOneName(matches[at - 1], match) || areOneName(match, matches[at + 1]),
  );
}

/** Among many people's names, `will mark` and `page.mark` are words, and so is the verb in `Ada will`. */
function joinsNames<Owner>(text: string, one: Match<Owner>, next: Match<Owner>): boolean {
  const joint = text.charAt(one.end);
  if ("_-".includes(joint)) return true;
  if (one.isDoubtful && next.isDoubtful && one.entry.owner !== next.entry.owner) return false;
  return joint === "." || (joint === " " && !/\p{Lu}/u.test(text.slice(one.start, next.end)));
}

function standingOf(
  entry: Entry<Known>,
  text: string,
  range: Range,
): "sure" | "doubtful" | undefined {
  const { start, end } = range;
  const written = text.slice(start, end);
  if (!hasSameEnds(entry.text, written)) return undefined;
  if (/^\d+$/.test(written) && isOtherNumber(entry.owner, text, range)) return undefined;
  if (entry.reach === "inside") return "sure";
  if (!isEdge(text, end)) return undefined;
  if (written.length < MIN_INSIDE_LENGTH && isInsideHash(text, range)) return undefined;
  if (entry.reach === "word") return "sure";

  if (isBetweenLetters(text, start) || isBetweenLetters(text, end)) return undefined;
  if (hasItsCapital(entry, written)) return "sure";
  return entry.isName ? "doubtful" : undefined;
}

/** Marks that part words are alike inside a value, but a value's `+` is not the space before it. */
function hasSameEnds(known: string, written: string): boolean {
  return [0, -1].every((at) => !GAP.test(written.at(at) ?? "") || written.at(at) === known.at(at));
}

function isOtherNumber({ kind }: Known, text: string, { start, end }: Range): boolean {
  if (isInsideNumber(text, start) || isInsideNumber(text, end)) return true;
  if (kind === SECRET || isTellingNumber(text.slice(start, end))) return false;
  const followsJsonKey = /":\s?$/.test(text.slice(Math.max(0, start - 3), start));
  return followsJsonKey && /[\s,}]/.test(text.charAt(end));
}

function hasItsCapital({ text, reach }: Term, written: string): boolean {
  if (!/^\p{Lu}/u.test(written)) return reach === "capital" && written === text;
  const rest = written.slice(1);
  return reach === "capital" || written === text || rest === rest.toLowerCase();
}
