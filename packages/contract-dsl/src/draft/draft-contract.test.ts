import { explain, project } from "@factgate/projection";
import fc from "fast-check";
import { expect, test } from "vitest";
import { frozen, jsonOf, nested, oddKey } from "#test/values.js";
import { draftContract, parseContract } from "../index.js";

const drafted = (...samples) => parseContract(draftContract(samples), "draft");
const factsOf = (sample) => project(drafted(sample), sample).facts;

test.each([
  [
    "a vague key gains its parent",
    { id: 1, user: { id: 2, age: 3 } },
    { id: 1, user_id: 2, age: 3 },
  ],
  ["nested lists", { z: [{ n: 1, c: [{ ok: true }] }] }, { z: [{ n: 1, c: [{ ok: true }] }] }],
  ["a list at the root", [{ a: 1 }], { results: [{ a: 1 }] }],
  ["sensitive keys and bulk", { a: 1, email: "x", raw_html: "x" }, { a: 1 }],
  ["lists in a list", [[{ a: 1 }]], { results: [{ items: [{ a: 1 }] }] }],
  ["tuples", "[(1, 'a'), (2, 'b')]", { results: [{ value: [1, "a"] }, { value: [2, "b"] }] }],
  ["records by id", { cards: { c1: { id: "c1" } } }, { cards: [{ key: "c1", id: "c1" }] }],
  ["CSV", "id,RealName\n01,Ada Byron\n02,Tom Reed\n", { results: [{ id: "01" }, { id: "02" }] }],
  ["JSON in a field", { out: '{"a":1,"token":"x"}' }, { a: 1 }],
  ["JSON in a list", { out: ['{"a":1,"token":"x"}'] }, { out: [{ a: 1 }] }],
  ["prose that looks like YAML", { body: "a: 1\nb: 2" }, { body: "a: 1\nb: 2" }],
  ["a bare number", 12.5, { text: "12.5" }],
  ["a request's link", [{ url: "/api/pay" }], { results: [{ url: "/api/pay" }] }],
  [
    "headers",
    { h: [{ name: "Cookie", value: "x" }] },
    { h: [{ name: "Cookie" }], _compact: { dropped: ["h[].value"] } },
  ],
  [
    "a cursor is no link noise",
    { self: "https://api.example.com/1", next: "https://api.example.com/2" },
    { next: "https://api.example.com/2" },
  ],
])("%s", (_, sample, facts) => expect(factsOf(sample)).toEqual(facts));

test.each([
  { assignee: { name: "Ada Byron" } },
  { attendees: [{ displayName: "Ada" }] },
  { created_by: "Ada Byron" },
  { author_name: "Ada Byron" },
  { from: "Ada Byron <a@example.com>" },
  { from: { emailAddress: { name: "Ada Byron" } } },
  { object: "customer", name: "Ada Byron" },
  [{ name: "Ada van Byron", email: null }],
  { members: [{ profile: { display_name: "Ada" } }] },
  { addresses: [{ name: "Ada Byron", line1: "1 Ada Road" }] },
  { api_keys: [{ key: "Ada" }] },
  { secrets: [{ key: "URL", value: "Ada" }] },
  { Name: "/live/db", Type: "SecureString", Value: "Ada" },
  [{ ParameterKey: "DbPassword", ParameterValue: "Ada" }],
  { kind: "Secret", data: { url: "Ada" } },
  { items: [{ type: "Opaque", data: { url: "Ada" } }] },
  { lease_duration: 0, data: { data: { url: "Ada" } } },
  [{ name: "password", value: { plain: "Ada" } }],
])("withholds Ada in %j", (sample) => {
  expect(JSON.stringify(factsOf(sample))).not.toContain("Ada");
});

test.each([
  [{ full_name: "ada/shop" }, "ada/shop"],
  [{ product: { name: "Blue Kettle" } }, "Blue Kettle"],
  [{ customer: { name: "Kettle Ltd" } }, "Kettle Ltd"],
  [{ user: { name: "ada", team: { name: "Night Shift" } } }, /"ada".*Night Shift/],
  [{ from: "New York" }, "New York"],
  [{ addresses: [{ city: "Oslo", street: "x" }] }, "Oslo"],
  [{ secrets: [{ key: "URL", value: "x" }] }, "URL"],
  [{ log: `${"step\n".repeat(9000)}failed` }, 'failed"'],
])("keeps what is useful in sample %#", (sample, wanted) => {
  expect(JSON.stringify(factsOf(sample))).toMatch(wanted);
});

test("the tool's name says that its rows are people", () => {
  const sample = [{ id: 1, name: "Ada Byron" }];
  const contract = parseContract(draftContract([sample], { schema: "list_users" }), "draft");
  expect(project(contract, sample).facts).toEqual({ results: [{ id: 1 }] });
});

test("hide applies to personal fields only, and finds each a kind", () => {
  const sample = { email: "x", "Last Name": "x", 주소: "x", password: "x", raw_html: "x" };
  const contract = parseContract(draftContract([sample], { hide: true }), "draft");
  expect(project(contract, sample).facts).toEqual({
    email: "[email]",
    "Last Name": "[last_name]",
    주소: "[personal]",
  });
});

test.each([
  ["short text beside data", [{ a: 1 }, "No such order"], "Try later", { text: "Try later" }],
  ["no text if all was left out", [{ token: "x" }, "None"], "a\nb", {}],
  ["one JSON block or several", [{ a: 1 }, '{"a":2}\n{"a":3}'], '{"a":4}', { results: [{ a: 4 }] }],
  ["mostly prose", ["a\nb", "c\nd", "x,y\n1,2\n3,4"], "e\nf", { text: "e\nf" }],
  ["a field that is JSON only at times", [{ m: '{"a":1}' }, { m: "ok" }], { m: "hi" }, { m: "hi" }],
  [
    "keys that differ",
    [{ m: { a: 1 } }, { m: { b: 1 } }],
    { m: { c: 1 } },
    { m: [{ key: "c", value: 1 }] },
  ],
])("%s", (_, samples, reply, facts) => {
  expect(project(drafted(...samples), reply).facts).toEqual(facts);
});

test("a list is required if every sample has it", () => {
  expect(draftContract([{ r: [{ a: 1 }] }, { r: [] }])).toContain("required: true");
  expect(draftContract([{ r: [{ a: 1 }] }, {}])).not.toContain("required");
});

test("keys that are data are not named", () => {
  expect(draftContract([{ byUser: { "ada@example.com": 1 } }])).not.toContain("ada@");
  expect(draftContract([{ by: { "A B": { n: 1 }, "C D": { n: 2 } } }])).not.toContain("A B");
  expect(draftContract([{ iso3166: 1, a: 1, "2026-01-01": 1 }])).toMatch(/iso3166.*like data/s);
});

test("says what it left out, and where it came from", () => {
  const text = draftContract([{ schema: "a.v1", user: { phone: "1" } }], {
    generated: { at: "2026-01-02" },
  });
  expect(text).toContain("# Left out (sensitive):\n#   user.phone\n");
  expect(text).toContain(
    "schema: a.v1\ngenerated:\n  by: process:factgate-contract-draft\n  at: 2026-01-02",
  );
});

test("a very deep or very wide sample still gives a contract that loads", () => {
  expect(drafted(nested(200_000, (a) => ({ a, n: 1 }))).include.length).toBeGreaterThan(0);
  const wide = (value) => ({
    ok: true,
    ...Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`k${n}`, value])),
  });
  expect(drafted(wide(wide(1))).include.length).toBeGreaterThan(400);
  expect(drafted(wide(nested(7, (a) => [{ a, n: 1 }]))).lists.length).toBeGreaterThan(0);
});

test("any sample gives a contract that fits it and holds none of its values", () => {
  fc.assert(
    fc.property(jsonOf(oddKey, fc.constantFrom("VALUE", 1, null)), (sample) => {
      const text = draftContract([frozen(sample)]);
      expect(text).not.toContain("VALUE");
      const warnings = explain(parseContract(text, "draft"), sample);
      const ofEmptySamples = ["empty_rows", "names_nothing"];
      expect(warnings.filter(({ code }) => !ofEmptySamples.includes(code))).toEqual([]);
    }),
  );
});

const UNSEEN = { unseen: { inner: "LEAK" } };

function withObjectsForScalars(value) {
  if (Array.isArray(value)) return value.length > 0 ? value.map(withObjectsForScalars) : [UNSEEN];
  if (typeof value !== "object" || value === null) return UNSEEN;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withObjectsForScalars(item)]),
  );
}

test("an object that later replaces a scalar, or fills an empty list, does not pass", () => {
  const key = fc.constantFrom(
    "a",
    "b",
    "name",
    "value",
    "user",
    "email",
    "secrets",
    "Ü x",
    "12345",
  );
  const sample = jsonOf(key, fc.constantFrom("text", 1, null));
  fc.assert(
    fc.property(sample, fc.boolean(), (data, hide) => {
      const contract = parseContract(draftContract([{ data }], { hide }), "draft");
      const { facts } = project(contract, withObjectsForScalars({ data }));
      expect(JSON.stringify(facts)).not.toContain("LEAK");
    }),
  );
});
