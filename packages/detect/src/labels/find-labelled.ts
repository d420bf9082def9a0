import { SECRET, type Span } from "../span.js";
import type { Tally } from "../tally.js";
import { type Judging, judgeFields, type KindUnder } from "./judge-fields.js";
import { isNameLabel, kindOfLabel } from "./kinds.js";
import { undecorated } from "./layouts/decoration.js";
import { type Escapes, JSON_ESCAPES } from "./layouts/escapes.js";
import type { Reader, Value } from "./layouts/field.js";
import { readJson } from "./layouts/read-json.js";
import { readLines } from "./layouts/read-lines.js";
import { readLiterals } from "./layouts/read-literals.js";
import { readMarkup } from "./layouts/read-markup.js";
import { readSnapshot } from "./layouts/read-snapshot.js";
import { readSql } from "./layouts/read-sql.js";
import { readTables } from "./layouts/read-tables.js";
import { rewrite } from "./layouts/rewrite.js";
import { isValueLabel } from "./records.js";

/** Nothing says which layout a text has, and it may have several, so each reader sees all of it. */
const READERS: readonly Reader[] = [
  readTables,
  readSql,
  readMarkup,
  readSnapshot,
  readLines,
  readLiterals,
];

/** Every layout has one of these. A word, a sentence, a time and a plain link have none. */
const HINT = /[=：\n<\\]|\D\d?:(?!\/\/)|values ?\(|\[[[(]/i;
/** Each level of strings in strings reads its text again, so the levels are bounded. */
const MAX_LEVELS = 8;
/** Several readers may each take a string differently, so only JSON is followed further in. */
const MAX_MIXED_LEVELS = 3;

/** The values in a text that stand under a sensitive label, in any layout. One may come twice. */
export function findLabelled(text: string, tally: Tally, kindUnder?: KindUnder): Span[] {
  if (!HINT.test(text)) return [];
  const matters = (label: string): boolean =>
    Boolean(kindUnder?.(label) ?? kindOfLabel(label)) || isNameLabel(label) || isValueLabel(label);

  function findInString(written: string, { pattern, decode }: Escapes, level: number): Span[] {
    if (level > MAX_LEVELS) {
      return [{ start: 0, end: written.length, kind: SECRET, value: written, reason: "label" }];
    }
    const { text, locate } = rewrite(written, pattern, decode);
    return findIn(text, level).map((span) => ({ ...span, ...locate(span) }));
  }

  function findIn(decorated: string, level: number): Span[] {
    const { text, locate } = undecorated(decorated);
    const spans: Span[] = [];
    const entered = new Set<number>();

    function onHidden(span: Span): void {
      tally.count(span.value);
      spans.push(span);
    }

    function onShown({ start, end, escapes }: Value): void {
      const isFollowed = level < MAX_MIXED_LEVELS || escapes === JSON_ESCAPES;
      if (!escapes || !isFollowed || end - start === text.length) return;
      const written = text.slice(start, end);
      if (!HINT.test(written) || entered.has(start)) return;
      entered.add(start);
      for (const span of findInString(written, escapes, level + 1)) {
        spans.push({ ...span, start: start + span.start, end: start + span.end });
      }
    }

    const judging: Judging = { text, kindUnder, onHidden, onShown };
    const isOnlyJson = readJson(text, (fields) => judgeFields(judging, fields));
    if (!isOnlyJson) for (const read of READERS) judgeFields(judging, read(text, matters));
    return text === decorated ? spans : spans.map((span) => ({ ...span, ...locate(span) }));
  }

  return findIn(text, 0);
}
