import fc from "fast-check";
import { expect, test } from "vitest";
import { compileConditions, parseJson } from "../index.js";
import { amountOf, conventionOf } from "./amount.js";
import { compareNumbers } from "./compare.js";
import { printDecimal, sumOf } from "./decimal.js";

test.each([
  ["1,250.00", "point", "1250.00"],
  ["1.234,50 €", "comma", "1234.50"],
  ["1\u202f234,5", "comma", "1234.5"],
  ["CHF 1'250.05", "point", "1250.05"],
  ["₹12,34,567", "point", "1234567"],
  ["-$3.50", "point", "-3.50"],
  ["($3.50)", "point", "-3.50"],
  ["12,000원", "point", "12000"],
  ["1.250", "comma", "1250"],
  ["1.25", "comma", undefined],
  ["0,125", "point", undefined],
  ["1,234 567", "point", undefined],
  ["007", "point", undefined],
  ["-$-3", "point", undefined],
  ["5%", "point", undefined],
  [".", "point", undefined],
] as const)("%s with a decimal %s is %s", (text, convention, number) => {
  expect(amountOf(text, convention)?.number).toBe(number);
});

test.each([
  [["10,10", "1.250"], "comma"],
  [["1,250", "3.5", "n/a"], "point"],
  [["1.250", "900"], "either"],
  [["1,5", "1.5"], "neither"],
])("the column %j has the convention %s", (cells, expected) => {
  expect(conventionOf(cells)).toBe(expected);
});

test("sums and comparisons are exact at any length", () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.bigInt({ min: -9n, max: 9n }), fc.nat(40), (one, step, scale) => {
      const print = (digits: bigint) => printDecimal({ digits, scale });
      const pair = [print(one + step), print(one)] as const;
      expect(Math.sign(compareNumbers(...pair))).toBe(Math.sign(Number(step)));
      expect(compareNumbers(sumOf(pair), print(one + one + step))).toBe(0);
    }),
  );
});

test.each([
  ["1.123456789012345678", "1.123456789012345678"],
  ["-123456789.123456789e-3", "-123456789.123456789e-3"],
  ["9007199254740993.5", "9007199254740993.5"],
  ["0.300000000000000040", 0.1 + 0.2],
])("JSON's %s is %j wherever it stands", (text, value) => {
  for (let padding = 0; padding < 17; padding++) {
    expect(parseJson(`${" ".repeat(padding)}[${text}]`)).toEqual([value]);
  }
});

test.each([
  ["1.000000000000000001", { gt: 1 }, true],
  ["5000", { gt: 1 }, false],
  ["+12345678901234567890", { gt: 1 }, false],
  ["2026-01-02T10:00:00+09:00", { lt: "2026-01-02T05:00Z" }, true],
  ["2026-01-02 14:00:00+09", { gte: "2026-01-02T05:00Z", lte: "2026-01-02T05:00Z" }, true],
  ["2026-01-02T05:00:00.0001Z", { gt: "2026-01-02T05:00:00Z" }, true],
  ["2026-01-02T01:00:00+09:00", { gte: "2026-01-02" }, true],
  ["2026-01-02T14:00:00+09:00", { eq: "2026-01-02T05:00Z" }, true],
  ["2026-01-02T05:00:00.000Z", { ne: "2026-01-02T05:00Z" }, false],
  ["2026-01-02T05:00:00.000Z", { in: [null, "2026-01-02T05:00Z"] }, true],
  [["2026-01-02T05:00:00.000Z"], { contains: "2026-01-02T05:00Z" }, true],
  ["2026-01-02T05:00:00+09:00", { eq: "2026-01-02T05:00Z" }, false],
  ["2026-01-02T05:00", { eq: "2026-01-02T05:00Z" }, false],
])("%s meets %j: %s", (value, given, expected) => {
  expect(compileConditions([{ path: "$", test: given }])(value)).toBe(expected);
});
