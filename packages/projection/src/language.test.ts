import fc from "fast-check";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { frozen } from "#test/values";
import { ContractSet } from "../../contract-dsl/dist/index.js";
import { compileFacts, explain, forModel, project, projectAll } from "./index.js";

const rows = (rest, path = "$") => `lists: [{path: "${path}", output: r, ${rest}}]`;
const values = (...all) => ({ r: all.map((value) => ({ value })) });
const ANY = "include: [$]";

test.each([
  // parse
  [`parse: csv\n${rows("include: [id]")}`, "id,pin\n007,1", { r: [{ id: "007" }] }],
  [`parse: csv\n${rows("include: [id]")}`, "id,pin", { r: [] }],
  [`parse: csv\n${rows("include: [id]")}`, "Rate limit, try later", {}, "not_parsed $"],
  [`parse: csv\n${rows("include: [id]")}`, [{ id: 1 }], { r: [{ id: 1 }] }],
  [
    'parse: {a: json, "a.n[]": number}\ninclude: [a.n]',
    { a: '{"n":["1","x",""]}' },
    { n: [1, null] },
    "not_parsed a.n[]",
  ],
  [
    'parse: {"a[*]": number, "b[-1]": number}\ninclude: [a, b]',
    { a: { k: "1" }, b: ["1", "2"] },
    { a: { k: 1 }, b: ["1", 2] },
  ],
  ["parse: {a: json}\ninclude: [a]", { a: "prose" }, {}, "not_parsed a"],
  [
    'parse: {"[]": number}\ninclude: [{source: "[1]", as: b}]',
    ["x", "5", "7"],
    { b: 5 },
    "not_parsed []",
  ],
  [`parse: json\n${rows("include: [id]")}`, "Expected string[] but got null", {}, "not_parsed $"],
  [`parse: json\n${rows("include: [id]")}`, "Rows:\n<data>[]</data>", { r: [] }],
  [`parse: csv\n${rows("include: [id]")}`, "Error: missing fields: name, id", {}, "not_parsed $"],
  // text
  [
    `text: true\nparse: key_values\n${rows("include: [id]")}`,
    "Error: gone",
    { text: "Error: gone" },
  ],
  ["text: true", "Ask ada@example.com\n{later}", { text: "Ask [email]\n{later}" }],
  ["text: true", 42, { text: "42" }],
  ["text: true", { a: 1 }, {}, "no_facts $"],
  ["text: {max_string_length: 5, keep: ends}", "abcdefgh", { text: "ab…gh" }],
  [
    "text: true\ninclude: [{source: id, required: true}]",
    "No such order\n",
    { text: "No such order" },
  ],
  [`text: true\nparse: csv\n${rows("include: [id]")}`, "Try later", { text: "Try later" }],
  ...["a\nb", "{a", "<a>", "a=1", " [a", "a".repeat(301)].map((text) => [
    "text: true\ninclude: [id]",
    text,
    {},
    "not_parsed $",
  ]),
  // mask
  [
    "mask: true\ninclude: [a, b]",
    { a: ["ada@example.com"], b: { c: "ada@example.com" } },
    { a: ["[email]"], b: { c: "[email]" } },
  ],
  [
    `mask: true\n${rows("include: [name, value]")}`,
    [
      { name: "password", value: "x" },
      { name: "mode", value: "y" },
    ],
    { r: [{ name: "password" }, { name: "mode", value: "y" }] },
  ],
  [
    'mask: true\ninclude: ["[].value"]',
    [{ key: "password", value: "x" }, { value: "y" }],
    { value: ["y"] },
  ],
  // rows
  [
    'include: ["a[*]"]',
    { a: { plan: "gold", password: "x", tokens: 1, api_key: ["x"] } },
    { a: ["gold", 1] },
  ],
  [
    rows("key_as: id, include: [n]", "[*]"),
    { credit_card_1: { n: 1 }, password: "x" },
    { r: [{ id: "credit_card_1", n: 1 }] },
  ],
  [
    rows("key_as: id, include: [n]", "[*]"),
    { a: { renamed: 1 } },
    { r: [{ id: "a" }] },
    "empty_rows [*]",
  ],
  [rows("include: [n]", "[*]"), [{ n: 1 }], {}, "no_facts $"],
  [
    rows("lists: [{path: c, include: [n, ^.id, ^.^.site]}]", "z"),
    { site: "S", z: [{ id: "A", c: [{ n: 1 }] }, { c: [] }, {}] },
    { r: [{ results: [{ n: 1, id: "A", site: "S" }] }, { results: [] }] },
  ],
  [
    rows(`sort: value, ${ANY}`),
    ["b", null, "12345678901234567890", 10, "😀", "ｚ", 9, "B"],
    values(9, 10, "12345678901234567890", "B", "b", "ｚ", "😀", null),
  ],
  [rows(`sort: -value, ${ANY}`), [null, 1, "a", 2], values("a", 2, 1, null)],
  [
    rows("sort: [-a, b], max_items: 2, include: [a, b]"),
    [{ b: 0 }, { a: 1, b: 2 }, { a: 1, b: 1 }],
    {
      r: [
        { a: 1, b: 1 },
        { a: 1, b: 2 },
      ],
    },
  ],
  [rows(`max_items: 3, keep: ends, ${ANY}`), [1, 2, 3, 4, 5], values(1, 2, 5)],
  [rows(`max_items: 0, ${ANY}`), [1], values()],
  [
    "include: [{source: a, compact: {max_list_items: 2, keep: last}}]",
    { a: [1, 2, 3] },
    { a: [2, 3] },
  ],
  [
    'mask: true\ninclude: ["[*].value"]',
    { DB_PASSWORD: { value: "x" }, MODE: { value: "y" } },
    { value: ["y"] },
  ],
  // fields
  [
    "include: [{source: u.nick, hide: true}, u]",
    { u: { nick: "z", id: 1 } },
    { nick: "[nick]", u: { id: 1 } },
  ],
  [
    "include: [{source: a, type: scalar}, {source: b, type: scalar}]",
    { a: [1, null], b: [[{}]] },
    { a: [1, null] },
    "wrong_type b",
  ],
  [
    "include: [{source: Mail, hide: true}, {source: b, hide: place}]",
    { Mail: ["a", null], b: { street: "s" } },
    { Mail: ["[mail]", null], b: "[place]" },
  ],
])("%j on %j", (yaml, data, expected, drift = undefined) => {
  const one = contract(yaml);
  const projection = project(one, frozen(data));
  const { _compact, ...facts } = projection.facts;
  expect(facts).toEqual(expected);
  expect(projection.drift?.map(({ code, path }) => `${code} ${path}`).join()).toBe(drift);
  expect(compileFacts(JSON.parse(JSON.stringify(one)))(data)).toEqual(projection.facts);
});

test.each([
  ["epoch_seconds", 1767323045, "2026-01-02T03:04:05Z"],
  ["epoch_seconds", 1767323045000, 1767323045000],
  ["epoch_millis", [1767323045120, "soon", 1e30], ["2026-01-02T03:04:05.120Z", "soon", 1e30]],
  ["{minor_units: usd}", 1250, "12.50 USD"],
  ["{minor_units: IDR}", -5, "-0.05 IDR"],
  ["{minor_units: KWD}", "12345678901234567890", "12345678901234567.890 KWD"],
  ["{minor_units: USD}", [1.5, "12", null], [1.5, "12", null]],
  ["{minor_units: unit}", 1200, "1200 JPY"],
  ["{minor_units: coin}", 1200, 1200],
])("show_as: %s of %j", (showAs, a, shown) => {
  const one = contract(`include: [{source: a, show_as: ${showAs}}, unit, coin]`);
  const { facts, display } = project(one, { a, unit: "jpy", coin: "BTC" });
  expect([facts.a, display.a]).toEqual([a, shown]);
});

const totalled = (template) =>
  contract(`
include: [{source: all, compact: {max_list_items: 1}}]
lists:
  - path: r
    output: r
    max_items: 1
    include: [n, c, {source: m, show_as: {minor_units: c}}, {source: s, render: {p: paid}}]
    lists: [{path: i, output: i, max_items: 0, include: [n]}]
summary: {template: "${template}"}`);
const each = (key, ...all) => ({ r: all.map((value) => ({ [key]: value })) });

test.each([
  ["{r[].n|sum}", each("n", 0.1, 0.2, null, 1e-7), "0.3000001"],
  ["{r[].n|sum}", each("n", "9007199254740993", 1), "9007199254740994"],
  ["{r[].n|sum}", each("n", 1, "two"), null],
  ["{r[].n|sum}", each("c", "usd"), null],
  ["{r[].n|sum}", { r: [] }, "0"],
  ["{r[].n|min} {r[].n|max}", each("n", 9, 10, -1), "-1 10"],
  ["{r[].n|max}", each("n", "2026-01-02", "2026-03-01"), "2026-03-01"],
  ["{r[].n|max}", { r: [] }, null],
  [
    "{r[].m|sum}",
    {
      r: [
        { m: 900, c: "usd" },
        { m: 350, c: "USD" },
      ],
    },
    "12.50 USD",
  ],
  [
    "{r[].m|max}",
    {
      r: [
        { m: 900, c: "usd" },
        { m: 350, c: "eur" },
      ],
    },
    null,
  ],
  ["{r[].s|tally}", each("s", "held", "p", "p", null), "paid 2, held 1"],
  ["{r[].i[].n|sum}", each("i", [{ n: 1 }], [{ n: 2 }, { n: 3 }]), "6"],
  ["{all|sum}", { all: [1, 2, 3] }, "6"],
])("%s of %j", (template, data, summary) => {
  expect(project(totalled(template), data).summary).toBe(summary);
});

test("a total is not shown of the part that could be read", () => {
  const yaml = `parse: {$: csv, "[].t": number}\n${rows("include: [id, t]")}`;
  const one = contract(`${yaml}\nsummary: {template: "{r|count} rows, {r[].t|sum} in all"}`);
  expect(project(one, 'id,t\na,5\nb,"12 kg"').summary).toBe("2 rows");
});

test("a tally shows ten values, and the view says that there are more", () => {
  const view = forModel(project(totalled("{r[].n|tally}"), each("n", ...Array(11).keys())));
  expect(view.summary.split(", ")).toHaveLength(10);
  expect(view.notes).toContainEqual(expect.stringContaining("only some of their items"));
});

test("a sum of amounts in cents has no float noise", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -1e9, max: 1e9 })), (cents) => {
      const { summary } = project(totalled("{r[].n|sum}"), each("n", ...cents.map((n) => n / 100)));
      expect(summary).toBe(String(cents.reduce((sum, n) => sum + n, 0) / 100));
    }),
  );
});

test("a hidden value is in no part of a projection, and the view explains its mark", () => {
  const one = contract(
    'include: [{source: a, hide: true}]\nsummary: {template: "{a}, {a.b}, {a|count}"}',
  );
  const projection = project(one, { a: { b: "SECRET" } });
  expect(JSON.stringify(projection)).not.toContain("SECRET");
  expect(forModel(projection)).toEqual({
    summary: "[a]",
    display: { a: "[a]" },
    notes: [expect.stringContaining("Never write one back")],
  });
});

test("explain follows parse and nested lists, and judges a list of records by its fields", () => {
  const one = contract(`
parse: yaml
include: [{source: email, hide: true}]
lists: [{path: secrets, include: [version], lists: [{path: uses, include: [by, nmae, password]}]}]`);
  const sample = "email: e\nsecrets:\n- version: 1\n  uses: [{by: a, name: n, password: p}, {}]";
  expect(explain(one, sample).map(({ code, path }) => `${code} ${path}`)).toEqual([
    "path_not_found secrets[].uses[].nmae",
    "sensitive_include secrets[].uses[].password",
    "empty_rows secrets[].uses",
  ]);
});

const VARIANTS = [
  contract(
    'schema: table\nvariant_of: read\nparse: csv\nmatch: {"[].id": {exists: true}}',
    "table",
  ),
  contract("schema: bill\nvariant_of: read\nmatch_arguments: {path: {contains: bills/}}", "bill"),
];

test.each([
  ["id,n\n1,2", {}, ["table"]],
  [{ total: 1 }, { path: "bills/1" }, ["bill"]],
  [{ total: 1 }, undefined, ["read"]],
])("%j with the arguments %j goes to %j", async (reply, given, schemas) => {
  const set = new ContractSet([...VARIANTS, contract("schema: read")]);
  const { matched } = await projectAll(set, [reply], { schema: "read", arguments: given });
  expect(matched.map(({ schema }) => schema)).toEqual(schemas);
});

test("what no variant takes shows nothing, two are ambiguous, and none claims other replies", async () => {
  const set = new ContractSet(VARIANTS);
  expect(await projectAll(set, [{ total: 1 }], { schema: "read" })).toEqual({
    matched: [],
    unmatched: [{ schema: "read" }],
  });
  const both = projectAll(set, ["id,n\n1,2"], { schema: "read", arguments: { path: "bills/" } });
  await expect(both).rejects.toMatchObject({ code: "ambiguous_match" });
  expect((await projectAll(set, ["id,n\n1,2"])).matched).toEqual([]);
});
