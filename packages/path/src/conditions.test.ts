import { expect, test } from "vitest";
import { compileConditions } from "./conditions.js";

const data = { n: 2, s: "beta", nil: null, tags: ["x", 1], rows: [{ v: 1 }, { v: 9 }], none: [] };

test.each([
  ["n", { eq: 2 }, true],
  ["n", { eq: "2" }, false],
  ["nil", { eq: null }, true],
  ["n", { ne: 3 }, true],
  ["missing", { ne: 3 }, false],
  ["n", { in: [1, 2] }, true],
  ["n", { gt: 1, lte: 2 }, true],
  ["n", { gte: 2, lt: 2 }, false],
  ["n", { gt: "1" }, false],
  ["nil", { lt: 1 }, false],
  ["s", { gt: "alpha" }, true],
  ["s", { contains: "et" }, true],
  ["tags", { contains: 1 }, true],
  ["tags", { contains: "1" }, false],
  ["nil", { exists: true }, true],
  ["nil", { exists: false }, false],
  ["missing", { exists: false }, true],
  ["missing", { exists: false, ne: 1 }, false],
  ["constructor", { exists: true }, false],
  ["rows[].v", { gt: 5 }, true],
  ["rows[].v", { gt: 1, lt: 9 }, false],
  ["none[]", { exists: false }, true],
])("%s %j is %s", (path, given, expected) => {
  expect(compileConditions([{ path, test: given }])(data)).toBe(expected);
});

test("all conditions must hold", () => {
  const conditions = [2, 3].map((eq) => ({ path: "n", test: { eq } }));
  expect(compileConditions(conditions)(data)).toBe(false);
  expect(compileConditions([])(data)).toBe(true);
});

const live = (value) => ({ toJSON: () => value });

test.each([
  ["9007199254740993", { gt: 5 }, true],
  ["9007199254740993", { gt: 2 ** 53 }, true],
  ["-9007199254740993", { lt: -0.5 }, true],
  [7n, { gte: 7, lt: 7.5 }, true],
  [5, { lt: "9007199254740993" }, true],
  ["10000000000000000000", { gt: "9007199254740993" }, true],
  [9007199254740993n, { gt: "9007199254740993" }, false],
  ["4", { lt: 5 }, false],
  ["1000000000000000", { gt: 5 }, false],
  [NaN, { gte: 5 }, false],
  [new Date(0), { gt: "1960" }, true],
  [live(undefined), { exists: false }, true],
  [[live("a")], { contains: "a" }, true],
  [[live(2)], { some: [{ path: "$", test: { eq: 2 } }] }, true],
])("long integers and live values: case %#", (value, given, expected) => {
  expect(compileConditions([{ path: "$", test: given }])(value)).toBe(expected);
});
