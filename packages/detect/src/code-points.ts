const SURROGATE = /[\uD800-\uDFFF]/;

const widthAt = (text: string, offset: number): number =>
  (text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;

export function countCodePoints(text: string): number {
  if (!SURROGATE.test(text)) return text.length;
  let count = 0;
  for (let offset = 0; offset < text.length; offset += widthAt(text, offset)) count++;
  return count;
}

/** The start of a text, never ending in half a character. */
export function firstCodePoints(text: string, count: number): string {
  if (text.length <= count) return text;
  const start = text.slice(0, count);
  if (!SURROGATE.test(start)) return start;
  let end = 0;
  for (let taken = 0; taken < count && end < text.length; taken++) end += widthAt(text, end);
  return text.slice(0, end);
}

/** The end of a text, never starting in half a character. */
export function lastCodePoints(text: string, count: number): string {
  if (text.length <= count) return text;
  let start = text.length;
  for (let taken = 0; taken < count && start > 0; taken++) start -= widthAt(text, start - 2);
  return text.slice(start);
}
