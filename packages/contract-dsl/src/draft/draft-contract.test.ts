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
  ["nested lists", { z: [{ n: 1, c: [{ ok: true }] }] }, { z: [{ n: 1 }], c: [{ ok: true }] }],
  ["a list at the root", [{ a: 1 }], { results: [{ a: 1 }] }],
  ["sensitive keys and bulk", { a: 1, email: "x", log: "x".repeat(2000) }, { a: 1 }],
  ["headers", { h: [{ name: "Cookie", value: "x" }] }, { h: [{ name: "Cookie" }] }],
  [
    "a cursor is no link noise",
    { self: "https://api.example.com/1", next: "https://api.example.com/2" },
    { next: "https://api.example.com/2" },
  ],
])("%s", (_, sample, facts) => expect(factsOf(sample)).toEqual(facts));

test("keys that are data, or that differ between samples, become dynamic and are not named", () => {
  expect(draftContract([{ byUser: { "ada@example.com": 1 } }])).not.toContain("ada@");
  expect(draftContract([{ by: { "A B": { n: 1 }, "C D": { n: 2 } } }])).not.toContain("A B");
  expect(draftContract([{ iso3166: 1, a: 1, "2026-01-01": 1 }])).toMatch(/iso3166.*like data/s);
  expect(drafted({ byDay: { "2026-01-01": 1 } }).dynamic.source).toBe("byDay");
  expect(drafted({ meta: { a: 1 } }, { meta: { b: 1 } }).dynamic.source).toBe("meta");
  expect(drafted({ meta: { a: 1 } }, { meta: { a: 1, b: 1 } }).dynamic).toBeUndefined();
});

test("says what it left out, and where it came from", () => {
  const text = draftContract([{ schema: "a.v1", user: { phone: "1" } }], {
    timestamp: "2026-01-02",
  });
  expect(text).toContain("# Left out (sensitive):\n#   user.phone\n");
  expect(text).toContain(
    "schema: a.v1\ngenerated:\n  by: process:factgate-contract-draft\n  at: 2026-01-02",
  );
});

test("a very deep or very wide sample still gives a contract that loads", () => {
  expect(drafted(nested(200_000, (a) => ({ a, n: 1 }))).include.length).toBeGreaterThan(0);
  const wide = (value) =>
    Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`k${n}`, value]));
  expect(drafted(wide(wide(1))).include.length).toBeGreaterThan(500);
});

test("any sample gives a contract that fits it and holds none of its values", () => {
  fc.assert(
    fc.property(jsonOf(oddKey, fc.constantFrom("VALUE", 1, null)), (sample) => {
      const text = draftContract([frozen(sample)]);
      expect(text).not.toContain("VALUE");
      const warnings = explain(parseContract(text, "draft"), sample);
      expect(warnings.filter(({ code }) => code !== "empty_rows")).toEqual([]);
    }),
  );
});
