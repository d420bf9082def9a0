import { findSensitive, KnownValues, type Span, Tally } from "@factgate/detect";
import { normalizeKey, readingsOf, snakeCase } from "@factgate/detect/internal";
import { findPeople } from "@factgate/detect/people";
import { checkOption, invalidOption } from "../errors.js";
import { createKnownValues, type Hidden, isKind, KIND_RULE } from "../handles/handle.js";
import type { HideRule, HidingOptions } from "./hiding-options.js";

/** A conversation's options for hiding, ready for use. It keeps nothing of any chat. */
export interface Detector {
  /** The user's own values, and what was learnt at the start. */
  readonly known: KnownValues<Hidden>;
  readonly kindUnder: ((label: string) => string | undefined) | undefined;
  /** What the user's own patterns match. They may overlap. */
  readonly patternsIn: (text: string) => Span[];
  /** What looks sensitive. With `guesses`, people in prose too. They may overlap. */
  readonly sensitiveIn: (text: string, tally: Tally, guesses: boolean) => Span[];
}

export function createDetector(options: HidingOptions): Detector {
  const { hide = [], keep = [], people = true, learnFrom = [] } = options;
  checkOption(
    Array.isArray(hide) && hide.every(isRule),
    `hide must be a list of rules. ${KIND_RULE}`,
  );
  checkOption(
    hide.every(({ values = [] }) => values.every((value) => value.trim().length > 1)),
    "A value under hide must have two characters or more.",
  );
  checkOption(isTextList(keep), "keep must be a list of texts.");
  checkOption(isTextList(learnFrom), "learnFrom must be a list of texts.");

  const kindUnder = labelsOf(hide);
  const patternsIn = patternsOf(hide);
  const withoutKept = keepFilter(keep);
  const sensitiveIn: Detector["sensitiveIn"] = (text, tally, guesses) =>
    withoutKept(text, [
      ...findSensitive(text, { tally, kindUnder }),
      ...(people && guesses ? findPeople(text) : []),
    ]);

  const known = createKnownValues();
  for (const { kind, values = [] } of hide) {
    for (const value of values) known.learn({ kind, value, madeBy: "pattern" }, "word");
  }
  for (const text of learnFrom) {
    for (const span of sensitiveIn(text, new Tally(), true)) known.learn(hiddenOf(span, "pattern"));
  }
  return { known, kindUnder, patternsIn, sensitiveIn };
}

export function hiddenOf({ kind, value, reason }: Span, madeBy: Hidden["madeBy"]): Hidden {
  return reason === "person" ? { kind, value, madeBy, isGuess: true } : { kind, value, madeBy };
}

const isTextList = (list: unknown): boolean =>
  Array.isArray(list) && list.every((one) => typeof one === "string");

const isRule = (rule: HideRule): boolean =>
  isKind(rule?.kind) && isTextList(rule.values ?? []) && isTextList(rule.labels ?? []);

function labelsOf(rules: readonly HideRule[]): Detector["kindUnder"] {
  const kinds = new Map(
    rules.flatMap(({ kind, labels = [] }) => labels.map((label) => [normalizeKey(label), kind])),
  );
  if (kinds.size === 0) return undefined;
  const asWords = [...kinds]
    .filter(([name]) => name !== "")
    .map(([name, kind]) => ({ kind, pattern: wordsSpelling(name) }));
  return (label) =>
    kinds.get(normalizeKey(label)) ??
    asWords.find(({ pattern }) => pattern.test(snakeCase(label)))?.kind;
}

/** Matches whole words of a label in snake case that together spell a name. */
function wordsSpelling(name: string): RegExp {
  return new RegExp(`(?:^|_)${[...name].join("_?")}\\d*(?:_|$)`, "u");
}

function patternsOf(rules: readonly HideRule[]): Detector["patternsIn"] {
  const patterns = rules.flatMap(({ kind, pattern }) =>
    pattern === undefined ? [] : [{ kind, pattern: compile(pattern) }],
  );
  if (patterns.length === 0) return () => [];
  return (text) =>
    readingsOf(text).flatMap(({ text: reading, locate }) =>
      patterns.flatMap(({ kind, pattern }) =>
        Array.from(reading.matchAll(pattern), ({ 0: value, index }): Span => {
          const [start, end] = [locate(index), locate(index + value.length)];
          return { start, end, kind, value, reason: "policy" };
        }).filter(({ value }) => value !== ""),
      ),
    );
}

function compile(pattern: string | RegExp): RegExp {
  if (pattern instanceof RegExp)
    return new RegExp(pattern, `${pattern.flags.replace(/[gy]/g, "")}g`);
  try {
    return new RegExp(pattern, "gu");
  } catch {
    throw invalidOption("A pattern under hide is no regular expression.");
  }
}

function keepFilter(texts: readonly string[]): (text: string, spans: Span[]) => Span[] {
  const kept = new KnownValues();
  for (const value of texts) kept.learn({ kind: "kept", value }, "word");
  return (text, spans) => {
    const ranges = spans.length > 0 ? kept.find(text) : [];
    if (ranges.length === 0) return spans;
    const endOfRangeAt = new Uint32Array(text.length);
    for (const { start, end } of ranges) endOfRangeAt.fill(end, start, end);
    return spans.filter(({ start, end }) => (endOfRangeAt[start] ?? 0) < end);
  };
}
