import { expect, it } from "vitest";
import { isOrdinaryWord, traitsOf } from "./word-table.js";
import { ROWS } from "./words.generated.js";

it.each(["will", "brown", "test", "user", "colour"])("%s is an ordinary word", (word) => {
  expect(isOrdinaryWord(word)).toBe(true);
});

it.each(["quenby", "mia", "", "a:1", "김", "\n"])("%j is no ordinary word", (word) => {
  expect(isOrdinaryWord(word)).toBe(false);
});

it("finds every word of the table", () => {
  const words = ROWS.match(/^[^:\n]+/gm) ?? [];
  expect(words.length).toBeGreaterThan(50_000);
  expect(words.filter((word) => !Object.values(traitsOf(word)).includes(true))).toEqual([]);
});

it("ignores case and accents", () => {
  expect(traitsOf("JOSÉ")).toMatchObject({ given: true, ordinary: false });
});
