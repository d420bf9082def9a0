import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { ContractSet } from "../../contract-dsl/dist/index.js";
import { explain, project, projectAll } from "./index.js";

const SITE = {
  id: "S",
  z: [
    { id: "A", c: [{ n: 1 }, {}] },
    { id: "B", c: [{ n: 2 }] },
  ],
};

test.each([
  [
    'lists: [{path: "z[].c[]", include: [{source: ^.^.id, as: s}, {source: ^.id}, {source: n}]}]',
    SITE,
    {
      results: [
        { s: "S", id: "A", n: 1 },
        { s: "S", id: "B", n: 2 },
      ],
    },
  ],
  [
    'lists: [{path: "z[].c[]", where: {^.id: B}, include: [{source: n}]}]',
    SITE,
    { results: [{ n: 2 }] },
  ],
  [
    'lists: [{path: "z[].c[]", include: [{source: [n, ^.id]}]}]',
    SITE,
    { results: [{ n: 1 }, { n: 2 }] },
  ],
  [
    'lists: [{path: "z[].c[0]", include: [{source: ^.id}, {source: n}]}]',
    SITE,
    {
      results: [
        { id: "A", n: 1 },
        { id: "B", n: 2 },
      ],
    },
  ],
  [
    "lists: [{path: z, where: {c: {some: {n: {gt: 1}}}}, include: [{source: id}]}]",
    SITE,
    { results: [{ id: "B" }] },
  ],
  [
    'lists: [{path: z, where: {"c[]": {some: {n: 1}}}, include: [{source: id}]}]',
    SITE,
    { results: [{ id: "A" }] },
  ],
  ["include: [{source: [a, b]}, {source: [c, a]}]", { a: null, b: false }, { a: false }],
  [
    "include: [{source: a, type: number}, {source: b, type: list}, {source: c, type: object}]",
    { a: null, b: [1], c: [] },
    { a: null, b: [1], _compact: { dropped: ["c"] } },
  ],
])("%s", (yaml, data, facts) => {
  expect(project(contract(yaml), data).facts).toEqual(facts);
});

test.each([
  ["include: [{source: ^.a}]", "invalid_path"],
  ["lists: [{path: ^.a}]", "invalid_path"],
  ["lists: [{path: a, where: {^.^.b: 1}}]", "invalid_path"],
  ["lists: [{path: a, include: [{source: [b, b.^]}]}]", "invalid_path"],
  ["lists: [{path: a, where: {b: {some: {^.c: 1}}}}]", "invalid_path"],
  ["match: {a: 1}", "missing_key"],
  ["schema: s\nmatch: {}", "invalid_value"],
  ["include: [{source: []}]", "invalid_value"],
  ["include: [{source: a, type: text}]", "invalid_value"],
])("%j is %s", (yaml, code) => {
  expect(() => contract(yaml)).toThrow(code);
});

test("explain counts empty rows, and accepts any one spelling", () => {
  const warnings = explain(
    contract('lists: [{path: "z[].c[]", include: [{source: [m, n]}, {source: ^.id}]}]'),
    SITE,
  );
  expect(warnings).toEqual([
    { code: "empty_rows", path: "z[].c[]", message: expect.stringContaining("1 of 3") },
  ]);
});

test("match yields to an id, and two matches name both contracts", async () => {
  const set = new ContractSet([
    contract("schema: a\nmatch: {a: 1}", "first"),
    contract("schema: b\nmatch: {b: 1}", "second"),
  ]);
  const { matched, unmatched } = await projectAll(set, [
    { b: 1 },
    { schema: "a", b: 1 },
    { schema: "x", a: 1 },
  ]);
  expect([matched.map(({ schema }) => schema), unmatched.length]).toEqual([["b", "a"], 1]);
  await expect(projectAll(set, [{ a: 1, b: 1 }])).rejects.toMatchObject({
    code: "ambiguous_match",
    message: expect.stringMatching(/first.*second/),
  });
});
