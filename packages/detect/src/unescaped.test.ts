import fc from "fast-check";
import { expect, test } from "vitest";
import { withoutOverlaps } from "./span.js";
import { findUnescaped } from "./unescaped.js";

const occurrencesOf = (needle) => (text) => {
  const start = text.indexOf(needle);
  return start === -1 ? [] : [{ start, end: start + needle.length }];
};
const found = (text, find) =>
  findUnescaped(text, find).map(({ start, end }) => text.slice(start, end));
const escaped = (text, levels) =>
  levels === 0 ? text : escaped(JSON.stringify(text).slice(1, -1), levels - 1);

test.each([
  ["to Ada.", "Ada", ["Ada"]],
  [String.raw`to \u0041da.`, "Ada", [String.raw`\u0041da`]],
  [String.raw`"1\/2 Row"`, "1/2", [String.raw`1\/2`]],
  [String.raw`C:\nancy`, "nancy", [String.raw`\nancy`]],
  [String.raw`ends in a\"`, "a\\", [String.raw`a\"`]],
  [escaped('a"b', 4), 'a"b', []],
])("in %s, %s is found as %j", (text, needle, expected) => {
  expect(found(text, occurrencesOf(needle))).toEqual(expected);
});

test("an escape is not taken for the first letter of what follows it", () => {
  const words = (text) =>
    Array.from(text.matchAll(/\w+/g), ({ 0: word, index }) => ({
      start: index,
      end: index + word.length,
    }));
  expect(found(String.raw`one\ntwo`, words)).toEqual(["one", "two"]);
});

test("a value is found behind up to three levels of escapes", () => {
  const values = fc.string({ unit: fc.constantFrom(...'a"\n\té') }).map((text) => `<${text}>`);
  const property = fc.property(values, fc.nat(3), (value, levels) => {
    const text = escaped(`"x"\n${value}\t`, levels);
    expect(found(text, occurrencesOf(value))).toEqual([escaped(value, levels)]);
  });
  fc.assert(property);
});

test("a span goes only for one that overlaps it and is no shorter", () => {
  const ranges = fc
    .tuple(fc.nat(30), fc.nat(8))
    .map(([start, n]) => ({ start, end: start + n + 1 }));
  const property = fc.property(fc.array(ranges), (spans) => {
    const kept = withoutOverlaps(spans);
    expect(kept.slice(1).filter(({ start }, index) => start < kept[index].end)).toEqual([]);
    for (const { start, end } of spans) {
      const overlapping = kept.filter((other) => other.start < end && start < other.end);
      expect(overlapping.some((other) => other.end - other.start >= end - start)).toBe(true);
    }
  });
  fc.assert(property);
});
