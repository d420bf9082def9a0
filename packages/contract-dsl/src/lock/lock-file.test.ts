import { project } from "@factgate/projection";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { contractOf } from "#test/random-contract";
import { compareLocks } from "./compare-locks.js";
import { lockOf } from "./lock-file.js";

const lock = (yaml) => lockOf([contract(yaml, "c")]);

test("labels, keys, render, comments, order and spelling do not change a lock", () => {
  const one =
    "include: [{source: a}, {source: b}]\nlists: [{path: r, where: {x: [1, 2], y: 1}, include: [{source: c}]}]";
  const other = `# note
include: [{source: '["b"]', label: B, render: {1: one}}, {source: a, as: z}]
lists: [{path: "r[]", output: o, where: {y: {eq: 1}, x: [2, 1]}, include: [{source: c}]}]`;
  expect(lock(other)).toBe(lock(one));
  expect(compareLocks(`\uFEFF${lock(one).replaceAll("\n", "\r\n\r\n")}`, lock(other))).toEqual([]);
});

test("a key cannot pass for the lock's own words", () => {
  expect(lock('include: [{source: ["a or b"]}]')).not.toBe(lock("include: [{source: [a, b]}]"));
  expect(lock('schema: s\nmatch: {"a eq 1; b": 2}')).not.toBe(
    lock("schema: s\nmatch: {a: 1, b: 2}"),
  );
});

test("what is newly exposed comes first", () => {
  const before = lock("include: [{source: a}]\ndynamic: {source: m, exclude: [pin]}");
  const after = lock("lists: [{path: z, include: [{source: ^.site}]}]\ndynamic: {source: m}");
  expect(compareLocks(before, after).map(({ message }) => message)).toEqual([
    "c now lets through the field site, read as ^.site, for each of z[].",
    'c lets through the field m on other terms: no longer "without m.pin".',
    "c no longer lets through the field a.",
  ]);
  expect(() => compareLocks("# factgate contract lock, format 2", after)).toThrow("later release");
});

test("contracts with the same lock let the same values through", () => {
  // Few choices, so that many different contracts meet in one lock.
  const maybe = (...choices) => fc.constantFrom({}, {}, ...choices);
  const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));
  const field = merged(
    fc
      .constantFrom("a", "b", "^.a", "^.c[].a", ["a", "b"], ["b", "a"])
      .map((source) => ({ source })),
    maybe({ type: "string" }, { label: "L" }, { compact: { max_list_items: 1 } }),
  );
  const rule = merged(
    fc
      .array(field, { minLength: 1, maxLength: 2 })
      .map((include) => ({ path: "z[].c[]", include })),
    maybe({ max_items: 1 }, { max_items: 1 }),
    maybe({ output: "other" }, { where: { b: { exists: true } } }),
  );
  const data = {
    z: [
      { a: "1!", c: [{ b: "2!" }] },
      { a: "3!", c: [{ a: "4!" }, { a: ["5!", "6!"], b: "7!" }] },
    ],
  };
  const passed = (one) =>
    [...new Set(JSON.stringify(project(one, data).facts).match(/\d!/g))].sort();

  const byLock = new Map();
  let meetings = 0;
  const holds = (rules) => {
    const regrouped = rules.flatMap(({ include, ...rest }) =>
      include.map((one) => ({ ...rest, include: [one] })),
    );
    for (const lists of [rules, rules.toReversed(), regrouped]) {
      const one = contractOf({ lists });
      const earlier = byLock.get(lockOf([one]));
      byLock.set(lockOf([one]), one);
      if (earlier && JSON.stringify(earlier) !== JSON.stringify(one)) meetings++;
      expect(passed(one)).toEqual(passed(earlier ?? one));
    }
  };
  fc.assert(fc.property(fc.array(rule, { minLength: 1, maxLength: 2 }), holds), { numRuns: 600 });
  expect(meetings).toBeGreaterThan(200);
});

const ROWS = 'lists: [{path: "r[*]", output: r, max_items: 1, include: [a]REST}]';
const rowsWith = (rest) => ROWS.replace("REST", rest);

test.each([
  ["include: [{source: a, hide: true}]", "include: [a]", 'looser terms: no longer "hidden as a"'],
  ["include: [a]\nmask: true", "include: [a]", 'looser terms: no longer "masked by the contract"'],
  ["include: [a]", "include: [a]\nmore: true", 'looser terms: now "readable past its limits"'],
  ["include: [a]", "include: [a]\ntext: true", "now lets through the text of a reply"],
  ["include: [a]\ntext: true", "text: true", 'looser terms: no longer "if one short line"'],
  ["text: true", "text: {keep: last}", 'now "keep last"'],
  ["parse: {a: json}\ninclude: [a]", "include: [a]", "no longer reads text as data"],
  [rowsWith(""), rowsWith(", sort: -a"), 'now "sorted by r[*].a descending"'],
  [rowsWith(""), rowsWith(", keep: last"), 'now "in the last 1 rows"'],
  [rowsWith(""), rowsWith(", key_as: id"), "now lets through the keys of r[*]"],
  [
    rowsWith(""),
    rowsWith(", lists: [{path: s, include: [b]}]"),
    "now lets through the field r[*].s[].b",
  ],
  [
    rowsWith(""),
    `${rowsWith("")}\nsummary: {template: "{r[].a|sum}"}`,
    'looser terms: now "totalled as sum"',
  ],
  [
    "schema: b\nvariant_of: a\nmatch: {k: 1}",
    "schema: b\nvariant_of: a\nmatch_arguments: {k: 1}",
    "to calls that match",
  ],
])("from %j to %j", (before, after, words) => {
  const [first] = compareLocks(lockOf([contract(before)]), lockOf([contract(after)]));
  expect(first.message).toContain(words);
});
