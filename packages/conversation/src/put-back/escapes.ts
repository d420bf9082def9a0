import type { JsonValue } from "@factgate/path";

/** How a value is written in one kind of place. */
export interface Escape {
  /** Gives `undefined` for a value that cannot stand there. */
  readonly write: (text: string, value: JsonValue) => string | undefined;
  /** What would work instead. */
  readonly advice: string;
}

const ALONE = "Pass the handle alone, as a whole argument.";
const IN_SHELL =
  "In a command, write the handle as a whole word in single quotes, before any $( ), or in a heredoc such as cat <<'EOF'.";
const IN_SQL = "In SQL, write the handle in single quotes, or pass it alone as a parameter.";

const WORD = /^(?!-)[\p{L}\p{M}\p{N}_.@+:-]+$/u;
const WORDS = /^(?!-|.* -)[\p{L}\p{M}\p{N}_.@+:, -]+$/u;
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
/** Control characters but for white space, and halves of a surrogate pair. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

const only = (allowed: RegExp, advice: string): Escape => ({
  write: (text) => (allowed.test(text) ? text : undefined),
  advice,
});

const printable = (write: Escape["write"], advice = ALONE): Escape => ({
  write: (text, value) => (UNPRINTABLE.test(text) ? undefined : write(text, value)),
  advice,
});

const asEntity = (char: string): string => ENTITIES[char] ?? `&#${char.charCodeAt(0)};`;
const asPercent = (char: string): string => `%${char.charCodeAt(0).toString(16).toUpperCase()}`;

export const ESCAPES = {
  none: { write: (text) => text, advice: ALONE },
  refused: { write: () => undefined, advice: `Put no \\ or $ before the handle. ${ALONE}` },
  word: only(WORD, ALONE),
  words: only(WORDS, ALONE),

  shellWord: only(WORD, IN_SHELL),
  shellWords: only(WORDS, IN_SHELL),
  shellRunAgain: only(WORD, `A second shell would read this word without its quotes. ${ALONE}`),
  shellSingle: printable((text) => text.replaceAll("'", String.raw`'\''`)),
  shellDouble: printable((text) => text.replace(/[\\"$`]/g, "\\$&")),
  heredoc: printable((text) => text),

  jsonString: { write: (text) => JSON.stringify(text).slice(1, -1), advice: ALONE },
  jsonValue: { write: (_, value) => JSON.stringify(value), advice: ALONE },
  jsonFragment: only(/^[^"\\\p{Cc}]*$/u, "In JSON, write the handle with both its double quotes."),

  // A URL drops a segment of dots, escaped or not.
  url: printable((text) =>
    /^\.\.?$/.test(text) ? undefined : encodeURIComponent(text).replace(/[!'()*]/g, asPercent),
  ),
  element: printable((text) => text.replace(/[&<>\r]/g, asEntity)),
  attribute: printable((text) => text.replace(/[&<>"'\t\n\r]/g, asEntity)),

  sqlNumber: only(NUMBER, IN_SQL),
  /** Two minus signs would start a comment. */
  sqlAfterMinus: only(/^(?:0|[1-9]\d*)(?:\.\d+)?$/, IN_SQL),
} satisfies Record<string, Escape>;

/** Dialects differ on what a backslash means. */
export function inSqlQuotes(quote: string): Escape {
  return printable(
    (text) => (text.includes("\\") ? undefined : text.replaceAll(quote, quote + quote)),
    "Pass the handle alone, as a parameter of the query.",
  );
}

/** In a language that is not known, nothing can be escaped. */
export function inQuotes(quotes: readonly string[]): Escape {
  const breaking = [...quotes, "\\", "\n", "\r", ...(quotes.includes("`") ? ["${"] : [])];
  return {
    write: (text) => (breaking.some((one) => text.includes(one)) ? undefined : text),
    advice: `Use other quotes or none around the handle. ${ALONE}`,
  };
}

/** For a place inside another, such as a URL in an attribute. */
export function within(outer: Escape, inner: Escape): Escape {
  return {
    write(text, value) {
      const written = inner.write(text, value);
      return written === undefined ? undefined : outer.write(written, written);
    },
    advice: inner.advice,
  };
}
