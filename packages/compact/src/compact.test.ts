import fc from "fast-check";
import { expect, test } from "vitest";
import { frozen, jsonOf, nested, oddJson, oddKey, scalar } from "#test/values";
import { compact } from "./compact.js";

const cut = (path, limit, size) => ({ truncated: [{ path, limit, size }] });

test.each([
  ["nothing to do", { a: [1, null] }, {}, { a: [1, null] }, undefined],
  ["a key at any depth", [{ a: { password: 1 } }], {}, [{ a: {} }], { dropped: ["[].a.password"] }],
  ["exact keys", { Memo: 1, memo: 2 }, { dropKeys: ["memo"] }, { Memo: 1 }, { dropped: ["memo"] }],
  [
    "fragments",
    { "ＭＹ-memo_1": 1, b: 2 },
    { dropKeyFragments: ["y_Memo", "-"] },
    { b: 2 },
    { dropped: ["ＭＹ-memo_1"] },
  ],
  ["an excluded item", [1, 2, 3], { exclude: ["[-1]"] }, [1, 2], { dropped: ["[]"] }],
  [
    "an excluded key of one item",
    [{ a: 1 }, { a: 2 }],
    { exclude: ["[0].a"] },
    [{}, { a: 2 }],
    { dropped: ["[].a"] },
  ],
  ["the value itself excluded", 1, { exclude: ["$"] }, undefined, { dropped: ["$"] }],
  [
    "a named value",
    { Key: "DB_PASSWORD", Value: "x" },
    {},
    { Key: "DB_PASSWORD" },
    { dropped: ["Value"] },
  ],
  [
    "a value named by an added key",
    { name: "memo", value: 1 },
    { dropKeys: ["memo"] },
    { name: "memo" },
    { dropped: ["value"] },
  ],
  [
    "a key that a mask would change",
    { "ada@example.com": 1 },
    { mask: true },
    {},
    { dropped: ['["[email]"]'] },
  ],
  [
    "masks before limits",
    "ada@example.com",
    { mask: true, maxStringLength: 8 },
    "[email]",
    { masked: ["$"] },
  ],
  ["code points", "가😀나😀", { maxStringLength: 3 }, "가😀…", cut("$", "max_string_length", 4)],
  ["a string of just the limit", "😀😀", { maxStringLength: 2 }, "😀😀", undefined],
  [
    "the largest size",
    [
      [1, 2, 3],
      [1, 2, 3, 4],
    ],
    { maxListItems: 2 },
    [
      [1, 2],
      [1, 2],
    ],
    cut("[]", "max_list_items", 4),
  ],
  [
    "dropped keys do not count",
    { password: 1, a: 2 },
    { maxObjectItems: 1 },
    { a: 2 },
    { dropped: ["password"] },
  ],
  ["keys", { a: 1, b: 2 }, { maxObjectItems: 1 }, { a: 1 }, cut("$", "max_object_items", 2)],
  ["depth", { a: [1, 2] }, { maxDepth: 1 }, { a: "[list]" }, cut("a", "max_depth", 2)],
  [
    "what is not JSON",
    { at: new Date(0), n: 10n, u: undefined, l: [() => 1, NaN] },
    {},
    { at: "1970-01-01T00:00:00.000Z", n: "10", l: [null] },
    undefined,
  ],
])("%s", (_, input, options, value, report) => {
  expect(compact(input, options)).toEqual({ value, report });
});

test("__proto__ goes and changes no prototype", () => {
  const { value, report } = compact(JSON.parse('{"__proto__":{"a":1},"constructor":2}'));
  expect([Object.entries(value), value.a]).toEqual([[["constructor", 2]], undefined]);
  expect(report).toEqual({ dropped: ["__proto__"] });
});

test("a cycle and very deep nesting end at the depth limit", () => {
  const cycle = {};
  cycle.self = cycle;
  expect(compact(cycle, { maxDepth: 2 }).value).toEqual({ self: { self: "[object]" } });
  const { value } = compact(nested(200_000), { maxDepth: 1e6 });
  expect(JSON.stringify(value)).toBe(`${"[".repeat(256)}"[list]"${"]".repeat(256)}`);
});

test("a report stays small, however many keys a reply has", () => {
  const keys = Array.from({ length: 10_000 }, (_, n) => [`${n}${"k".repeat(300)}`, 1]);
  const { report } = compact(Object.fromEntries(keys));
  expect(report.dropped.map((path) => path.length)).toEqual(Array(20).fill(200));
  expect(report.more).toBe(true);
});

test("a total length keeps shallow values, and one long text crowds out no sibling", () => {
  const input = { deep: { a: { b: "x" } }, text: "t".repeat(500), id: 7 };
  const { value, report } = compact(input, { maxTotalLength: 64 });
  expect(value).toEqual({ deep: "[object]", text: `${"t".repeat(27)}…`, id: 7 });
  expect(report).toEqual(cut("$", "max_total_length", JSON.stringify(input).length));
});

test.each([
  { maxDepth: 0 },
  { maxListItems: 1.5 },
  { maxTotalLength: 63 },
  { maxStringLength: NaN },
])("refuses %o", (options) => expect(() => compact(1, options)).toThrow(RangeError));

test("every limit holds, and the input is not changed", () => {
  const limit = fc.integer({ min: 1, max: 4 });
  const limits = fc.record({
    maxStringLength: fc.integer({ min: 8, max: 40 }),
    maxListItems: limit,
    maxObjectItems: limit,
    maxDepth: limit,
    maxTotalLength: fc.integer({ min: 64, max: 200 }),
  });
  const text = fc.string({
    unit: fc.constantFrom("a", "😀", '"', "\u0000"),
    maxLength: 60,
    size: "max",
  });
  const holds = (value, options, depth) => {
    if (typeof value === "string") return [...value].length <= options.maxStringLength;
    if (typeof value !== "object" || value === null) return true;
    const items = Object.values(value);
    const most = Array.isArray(value) ? options.maxListItems : options.maxObjectItems;
    const fits = depth <= options.maxDepth && items.length <= most;
    return fits && items.every((item) => holds(item, options, depth + 1));
  };
  fc.assert(
    fc.property(jsonOf(oddKey, fc.oneof(text, scalar)), limits, (input, options) => {
      const { value } = compact(frozen(input), frozen(options));
      expect(holds(value, options, 1)).toBe(true);
      expect(JSON.stringify(value).length).toBeLessThanOrEqual(options.maxTotalLength);
    }),
    { numRuns: 2000 },
  );
});

test("there is a report exactly when the value changed", () => {
  fc.assert(
    fc.property(oddJson, (input) => {
      const { value, report } = compact(input, { maxListItems: 3 });
      expect(report === undefined).toBe(JSON.stringify(value) === JSON.stringify(input));
    }),
  );
});

test("a decomposed key is removed by its composed name", () => {
  const value = { ["이름".normalize("NFD")]: 1, ["café".normalize("NFD")]: 2 };
  expect(compact(value, { exclude: ["이름"], dropKeys: ["café"] }).value).toEqual({});
});

test("toJSON decides what is seen", () => {
  const live = (value) => ({ salary: 9, toJSON: () => value });
  const header = { name: live("Cookie"), value: "x" };
  const input = live({ list: [live(undefined), live(1)], url: new URL("https://a.test/"), header });
  expect(compact(input).value).toEqual({
    list: [1],
    url: "https://a.test/",
    header: { name: "Cookie" },
  });
});

test.each([
  ["s.n", { s: [[{ n: 1, r: 2 }]] }, { s: [[{ r: 2 }]] }],
  ["n", [{ n: 1, r: 2 }], [{ r: 2 }]],
  ["s[].n", { s: { n: 1, r: 2 } }, { s: { r: 2 } }],
  ["s[0].n", { s: { id7: { n: 1, r: 2 } } }, { s: { id7: { r: 2 } } }],
  ["s[0]", { s: "one" }, {}],
  ["s.n", { n: 1, s: { t: { n: 1 } } }, { n: 1, s: { t: { n: 1 } } }],
  ["s.n", { s: '[{"n":1,"r":2}]' }, { s: '[{"r":2}]' }],
  ["s[-1]", { s: "[1,2,3]" }, { s: "[1,2]" }],
])("excludes %s from %j", (path, input, expected) => {
  expect(compact(input, { exclude: [path] }).value).toEqual(expected);
});

test("a report masks keys even when values are not masked", () => {
  const { report } = compact({ "ada@example.com": { password: 1 } });
  expect(report).toEqual({ dropped: ['["[email]"].password'] });
});

test("the marks for what is too deep are not cut as texts", () => {
  const { value } = compact({ o: { p: 1 }, l: [1] }, { maxDepth: 1, maxStringLength: 3 });
  expect(value).toEqual({ o: "[object]", l: "[list]" });
});
