import { wordsRunAgain } from "../files/commands.js";
import { readScript, type Word } from "../files/shell.js";
import { ESCAPES, type Escape } from "./escapes.js";
import { scanQuotes } from "./scan-text.js";
import { around, followsBackslash, type Scanner, tokensOf } from "./scanner.js";

const QUOTED = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs;
const DELIMITER = /<<-?[ \t]*['"\\]?([^\s'";&|<>()]+)/g;
const CALL = /^\w\([^)]/;
const VARIABLE = /\$\w+/g;

/** A script, but for the heredocs that hold a file's text. */
export const scanShell: Scanner = (text) => {
  const { words, heredocs } = readScript(text);
  const quoted = words.flatMap(({ start, end }) =>
    tokensOf(text.slice(start, end), QUOTED).map((one) => ({
      start: start + one.start,
      end: start + one.end,
    })),
  );
  // A `script` may be Python, where the shell's escapes would change a value.
  const isOtherLanguage = words.some(({ end }) => CALL.test(text.slice(end - 1, end + 2)));
  const runAgain = wordsRunAgain(text, words);
  const variables = tokensOf(text, VARIABLE);
  const quotesAt = scanQuotes(text);
  const delimiters = new Set(Array.from(text.matchAll(DELIMITER), ([, word]) => word));
  const bare: Escape = {
    ...ESCAPES.shellWord,
    write: (value) => (delimiters.has(value) ? undefined : ESCAPES.shellWord.write(value, value)),
  };

  function inWholeWord(word: Word): Escape {
    if (runAgain.has(word)) return ESCAPES.shellRunAgain;
    if (isOtherLanguage) return ESCAPES.shellWords;
    return text[word.start] === "'" ? ESCAPES.shellSingle : ESCAPES.shellDouble;
  }

  return (place) => {
    if (followsBackslash(text, place) || around(variables, place)) return ESCAPES.refused;
    if (around(heredocs, place) && quotesAt(place).length > 0) return ESCAPES.shellWords;
    const word = around(words, place);
    if (!word || !around(quoted, place)) return bare;
    const isWhole = word.start === place.start - 1 && word.end === place.end + 1;
    return isWhole ? inWholeWord(word) : ESCAPES.shellWords;
  };
};
