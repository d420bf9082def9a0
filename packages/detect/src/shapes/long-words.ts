import type { Range } from "../span.js";

const IS_IN_WORD = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w-]/.test(String.fromCharCode(code))),
);

function isInWord(text: string, offset: number): boolean {
  const code = text.charCodeAt(offset);
  return code < IS_IN_WORD.length && IS_IN_WORD[code] === 1;
}

/**
 * The runs of at least `minLength` letters, digits, hyphens and underscores. Reading back from where
 * one would end skips most of a text, while a pattern would read all of it.
 */
export function findLongWords(text: string, minLength: number): Range[] {
  const words: Range[] = [];
  let start = 0;
  while (start + minLength <= text.length) {
    let end = start + minLength - 1;
    while (end >= start && isInWord(text, end)) end--;
    if (end < start) {
      end = start + minLength;
      while (end < text.length && isInWord(text, end)) end++;
      words.push({ start, end });
    }
    start = end + 1;
  }
  return words;
}
