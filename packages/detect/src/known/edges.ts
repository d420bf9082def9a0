// Where words and numbers begin and end. Scripts without capitals have no words here, since a
// Korean name is followed by its particle without a gap, and Chinese has no gaps at all.

const OTHER = 1;
const LOWER = 2;
const UPPER = 3;
const DIGIT = 4;
const classes = new Uint8Array(0x10000);

function classAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return OTHER;
  const code = text.charCodeAt(at);
  classes[code] ||= classOf(text.charAt(at));
  return classes[code];
}

function classOf(character: string): number {
  if (/\d/.test(character)) return DIGIT;
  if (/\p{Lu}/u.test(character)) return UPPER;
  return /\p{Ll}|[\u0300-\u036f]/u.test(character) ? LOWER : OTHER;
}

export function isAlphanumericAt(text: string, at: number): boolean {
  return classAt(text, at) !== OTHER;
}

/** Whether a word or a number can begin or end here, as it does twice inside `getAda7`. */
export function isEdge(text: string, at: number): boolean {
  const before = classAt(text, at - 1);
  const after = classAt(text, at);
  if (before === OTHER || after === OTHER) return true;
  return before !== after && !(before === UPPER && after === LOWER);
}

export function isBetweenLetters(text: string, at: number): boolean {
  return [at - 1, at].every((place) => [LOWER, UPPER].includes(classAt(text, place)));
}

/** Whether the digits before and after this place are one number, as in `2478` or `3.14`. */
export function isInsideNumber(text: string, at: number): boolean {
  const around = text.slice(Math.max(0, at - 2), at).padStart(2) + text.slice(at, at + 2);
  return /^(?:.\d\.?\d|\d\.\d)/s.test(around);
}
