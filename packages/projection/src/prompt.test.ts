import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { project } from "./project.js";
import { toPrompt } from "./prompt.js";
import { forModel } from "./view.js";

const shop = contract(`
include: [{ source: id }, { source: note }]
dynamic: { source: extra, compact: { max_string_length: 2 } }
lists:
  - { path: short, output: short, include: [{ source: $ }] }
  - { path: long, output: long, label: Lines, max_items: 50, include: [{ source: $ }] }`);
const rows = (count) => [...Array(count).keys()];
const result = {
  matched: [project(shop, { id: 1, note: "n".repeat(80), short: rows(3), long: rows(300) })],
  unmatched: [
    { schema: "ada@example.com", data: "u".repeat(300), _compact: { dropped: ["hidden"] } },
  ],
};
const dataOf = (text) => JSON.parse(text.split("\n")[1]);

test("notes state cuts by label, and never by a path from the reply", () => {
  const view = forModel(
    project(shop, { short: rows(50), long: rows(60), extra: { inner: "abc" } }),
  );
  expect(view.notes).toEqual(["Lines: 50 of 60 rows", expect.not.stringContaining("inner")]);
  expect(forModel(project(shop, {}))).toEqual({});
});

test("unmatched data is marked, and its report and raw id stay out", () => {
  expect(dataOf(toPrompt(result)).unmatched).toEqual({
    note: expect.stringContaining("Not understood"),
    replies: [{ schema: "[email]", data: "u".repeat(300) }],
  });
});

test("a budget takes unmatched data, then the longest list, then root facts", () => {
  const at = (budget) => dataOf(toPrompt(result, { budget }));
  const almost = at(toPrompt(result).length - 1);
  expect([almost.unmatched, almost.matched[0].display.Lines.length]).toEqual([undefined, 50]);

  const { display, notes } = at(400).matched[0];
  expect([display.short.length, display.note.length]).toEqual([3, 80]);
  expect(notes).toEqual([`Lines: ${display.Lines.length} of 300 rows`]);

  const { display: least } = at(200).matched[0];
  expect([least.id, least.note]).toEqual([1, undefined]);
  expect(() => at(10)).toThrow(expect.objectContaining({ code: "budget_too_small" }));
});

test("a budget is a hard cap, whatever the measure", () => {
  const uneven = (text) => text.length + ((text.length * 7919) % 40);
  fc.assert(
    fc.property(fc.integer({ min: 130, max: 1500 }), (budget) => {
      expect(uneven(toPrompt(result, { budget, measure: uneven }))).toBeLessThanOrEqual(budget);
    }),
  );
});

test("no value closes the fence, even through an encoder that escapes nothing", () => {
  const encode = (data) => data.matched[0].display.note;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom("```", "`", "\n", "x") }), (note) => {
      const text = toPrompt({ matched: [project(shop, { note })], unmatched: [] }, { encode });
      expect(text.split(text.split("\n").at(-1))).toHaveLength(3);
    }),
  );
});

test("a cut is never told of the wrong list", () => {
  const yaml =
    "include: [{source: tags}]\nlists: [{path: c, max_items: 2, label: 2024, include: [{source: $}]}]";
  const { notes } = forModel(project(contract(yaml), { tags: [1, 2], c: [1, 2, 3, 4] }));
  expect(notes).toEqual(["2024: 2 of 4 rows"]);
});

test("a list's true total outlasts 20 other cuts, and a trip through JSON", () => {
  const extra = Object.fromEntries(rows(25).map((n) => [`k${n}`, "abc"]));
  const stored = JSON.parse(JSON.stringify(project(shop, { extra, long: rows(300) })));
  const whole = toPrompt({ matched: [stored], unmatched: [] });
  expect(whole).toContain("Lines: 50 of 300 rows");
  const budget = whole.length - 1;
  expect(toPrompt({ matched: [stored], unmatched: [] }, { budget })).toContain("49 of 300 rows");
});

test.each([1900, 1960, 5000])("a root fact of %i characters does not cost all rows", (length) => {
  const matched = [project(shop, { id: 1, note: "n".repeat(length), short: rows(20) })];
  const { display } = dataOf(toPrompt({ matched, unmatched: [] }, { budget: 2000 })).matched[0];
  expect(display.id).toBe(1);
  expect(display.short.length).toBeGreaterThan(display.note ? 0 : 19);
});

test("one row that can never fit does not cost the root facts", () => {
  const matched = [project(shop, { id: 1, note: "kept", short: ["s".repeat(5000)] })];
  expect(dataOf(toPrompt({ matched, unmatched: [] }, { budget: 500 })).matched).toEqual([
    { display: { id: 1, note: "kept", short: [] }, notes: ["short: 0 of 1 rows"] },
  ]);
});

test("nor the rows of another list", () => {
  const matched = [project(shop, { note: ["n".repeat(5000)], short: rows(30) })];
  const { display } = dataOf(toPrompt({ matched, unmatched: [] }, { budget: 600 })).matched[0];
  expect([display.note, display.short.length]).toEqual([[], 30]);
});
