import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { candidatesFor } from "./choose.js";
import { indexContracts } from "./index-contracts.js";

const index = indexContracts([
  contract("schema_prefixes: a.", "z"),
  contract("schema_prefixes: a.", "short"),
  contract("schema_prefixes: a.b.", "long"),
  contract("schema: a.b.c", "exact"),
  contract("schema: v\nvariant_of: read\nmatch: {v: 1}", "variant"),
]);

test.each([
  ["a.b.c", "exact"],
  ["a.b.d", "long"],
  ["a.x", "short"],
  ["b", undefined],
])("%s selects %s", (id, name) => expect(index.select(id)?.name).toBe(name));

test("two contracts with one schema are refused by name", () => {
  const twins = ["one", "other"].map((name) => contract("schema: s", name));
  expect(() => indexContracts(twins)).toThrow("one and other have the same schema, s.");
});

test.each([
  ["a.x", () => true, false],
  ["read", () => true, false],
  ["b", () => true, true],
  ["b", () => false, false],
  ["b", undefined, false],
])("%s with the source's %s could not ask: %s", async (id, couldNotAsk, expected) => {
  expect((await candidatesFor({ ...index, couldNotAsk }, id)).couldNotAsk).toBe(expected);
});
