import { describe, expect, test } from "vitest";
import { contract } from "#test/contract";
import { nested } from "#test/values";
import { compileFacts } from "./facts.js";
import { project } from "./project.js";

const long = "x".repeat(2000);
const many = [...Array(30).keys()];

test.each([
  [
    "only what is named",
    "include: [{source: a.b}, {source: gone}]",
    { a: { b: null, c: 1 } },
    { b: null },
  ],
  [
    "scalars and lists pass whole",
    "include: [{source: s}, {source: l}]",
    { s: long, l: [many] },
    { s: long, l: [many] },
  ],
  ["a named key passes the filter", "include: [{source: email}]", { email: "e" }, { email: "e" }],
  [
    "objects in an included list are open data",
    "include: [{source: l}]",
    { l: [[{ id: 1, password: "p" }]] },
    { l: [[{ id: 1 }]], _compact: { dropped: ["l[][].password"] } },
  ],
  [
    "a compact table covers the whole value",
    "include: [{source: l, compact: {max_list_items: 1}}]",
    { l: [1, 2] },
    { l: [1], _compact: { truncated: [{ path: "l", limit: "max_list_items", size: 2 }] } },
  ],
  ["dynamic takes a scalar too", "dynamic: {source: d}", { d: 5 }, { d: 5 }],
  [
    "values that are not JSON",
    "include: [{source: a}, {source: b}, {source: c}]",
    { a: new Date(0), b: [1n], c: () => 1 },
    { a: "1970-01-01T00:00:00.000Z", b: ["1"] },
  ],
  [
    "nested rows, without the empty ones",
    "lists: [{path: 'a[].b[]', include: [{source: id}]}]",
    { a: [{ b: [{ id: 1 }, {}] }, {}, { b: [{ id: 2 }] }] },
    { results: [{ id: 1 }, { id: 2 }] },
  ],
  [
    "a list of scalars",
    "lists: [{path: a, include: [{source: $}]}]",
    { a: [0] },
    { results: [{ value: 0 }] },
  ],
  [
    "an empty list stays",
    "lists: [{path: a}, {path: b, output: other}]",
    { a: [], b: "no" },
    { results: [] },
  ],
  [
    "max_items is for one rule, and its size for the output",
    "lists: [{path: a, max_items: 1, dynamic: {source: $}}, {path: b, include: [{source: id}]}]",
    { a: [{ id: 1 }, { id: 2, password: "p" }], b: [{ id: 3 }, {}] },
    {
      results: [{ value: { id: 1 } }, { id: 3 }],
      _compact: { truncated: [{ path: "results", limit: "max_items", size: 3 }] },
    },
  ],
])("%s", (_, yaml, data, expected) => {
  expect(compileFacts(contract(yaml))(data)).toEqual(expected);
});

test("a fact named __proto__ is an ordinary key", () => {
  const facts = compileFacts(contract("include: [{source: __proto__}]"));
  expect(JSON.stringify(facts(JSON.parse('{"__proto__":{"a":1}}')))).toBe('{"__proto__":{"a":1}}');
  expect(facts({})).toEqual({});
});

test("an included list ends at 256 levels", () => {
  const { value, _compact } = compileFacts(contract("include: [{source: $}]"))(nested(200_000));
  expect(JSON.stringify(value)).toBe(`${"[".repeat(256)}"[list]"${"]".repeat(256)}`);
  expect(_compact.truncated).toMatchObject([{ limit: "max_depth", size: 1 }]);
});

test("toJSON decides what there is to read", () => {
  class User {
    salary = 9;
    toJSON = () => ({ name: "Ada" });
  }
  const one = contract(`
include: [{source: user.salary}, {source: user.name}, {source: link, type: string}, {source: all}]
lists: [{path: rows, where: {at: {gt: "1960"}}, include: [{source: at}]}]`);
  const rows = { toJSON: () => [{ at: new Date(0) }] };
  const data = { user: new User(), link: new URL("https://example.com/"), all: [new User()], rows };
  const expected = {
    name: "Ada",
    link: "https://example.com/",
    all: [{ name: "Ada" }],
    results: [{ at: "1970-01-01T00:00:00.000Z" }],
  };
  expect([compileFacts(one)(data), project(one, data).facts]).toEqual([expected, expected]);
});

describe.each([
  ["a list", "^.big", Array(15_000).fill(1)],
  ["a gathered list", '"^.big[].n"', Array(15_000).fill({ n: 1 })],
  ["a text", "^.big", "x".repeat(100_000)],
])("%s that ^ repeats in every row", (_, source, big) => {
  const rule = (rest) =>
    compileFacts(
      contract(`lists: [{path: r, include: [{source: $}, {source: ${source}}]${rest}}]`),
    );
  const data = { big, r: Array(15_000).fill(1) };

  test("is refused past the limit", () => {
    expect(() => rule("")(data)).toThrow(expect.objectContaining({ code: "too_large" }));
  });

  test("costs nothing in the rows that are cut", () => {
    expect(rule(", max_items: 2")(data).results).toHaveLength(2);
  });
});

test("a list that holds itself twice is refused", () => {
  const list = [];
  list.push(list, list);
  expect(() => compileFacts(contract("include: [{source: $}]"))(list)).toThrow("10 million");
});
