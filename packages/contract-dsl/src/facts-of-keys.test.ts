// Compiles programs against the built .d.ts files, as a user's compiler does.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { folder } from "#test/folder";
import editorSchema from "../contract.schema.json";
import { ContractSet, factTypes } from "./index.js";

const PREAMBLE = `
import { type ContractKeys, defineContract, type FactsOf } from "@factgate/contract-dsl/define";
import type { JsonObject, JsonValue } from "@factgate/path";
import * as projection from "@factgate/projection";
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Nested<Value> = Value | null | Nested<Value>[];
declare const unknownText: string, aOrB: "a" | "b", flag: boolean, paths: string[];
`;

/** The lines that do not compile, each with its first error. */
function faultsOf(lines, files = {}) {
  const root = folder({ ...files, "main.mts": PREAMBLE + lines.join("\n") });
  symlinkSync(
    join(import.meta.dirname, "../../../apps/cli/node_modules"),
    join(root, "node_modules"),
  );
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    lib: ["lib.es2023.d.ts"],
    types: [],
    skipLibCheck: true,
  };
  const program = ts.createProgram([join(root, "main.mts")], options);
  return ts.getPreEmitDiagnostics(program).map(({ file, start, messageText }) => ({
    line: file?.text.split("\n")[file.getLineAndCharacterOfPosition(start).line],
    error: ts.flattenDiagnosticMessageText(messageText, " "),
  }));
}

const same = (one, other) => `{ const same: Same<${one}, ${other}> = true; }`;
const number = (source) => `{ source: ${source}, type: "number" }`;

const FACTS = [
  [`include: ["id", ${number('"total"')}]`, "id?: JsonValue; total?: number | null"],
  ['include: ["a.b[].c", "[].d", "e[0]"]', "c?: JsonValue; d?: JsonValue; e?: JsonValue"],
  ['include: [{ source: ["a.b", "c"], type: "object" }]', "b?: JsonObject | null"],
  ['include: [{ source: "$", as: "all", type: "list" }]', "all?: JsonValue[] | null"],
  ['include: [{ source: "a", hide: true, type: "number" }]', "a?: string | null"],
  ['include: [{ source: "a", hide: "email" }]', "a?: Nested<string>"],
  ['include: [{ source: "a", hide: flag, type: "number" }]', "a?: string | number | null"],
  ['include: [{ source: "a", type: "list", compact: {} }]', "a?: JsonValue"],
  ['dynamic: { source: "meta" }, text: true', "meta?: JsonValue; text?: string"],
  [`include: [${number('"text"')}], text: true`, "text?: JsonValue"],
  [
    'lists: [{ path: "[*]", key_as: "id", lists: [{ path: "l", output: "legs", include: ["^.n"] }] }]',
    "results?: { id?: string; legs?: { n?: JsonValue }[] }[]",
  ],
  [
    'lists: [{ path: "a", include: ["x"] }, { path: "b", include: ["y"] }]',
    "results?: ({ x?: JsonValue } | { y?: JsonValue })[]",
  ],
  // In each of these a careless rule would call something a number that is none.
  [
    `include: ["a.id", ${number('"b.id"')}, ${number('"b_id"')}, "c"]`,
    "id?: JsonValue; c?: JsonValue",
  ],
  [`include: [${number('"a"')}, { source: "b", as: "a" }]`, "a?: JsonValue"],
  [
    `include: [${number('"results"')}], lists: [{ path: "r", include: ["a"] }]`,
    "results?: { a?: JsonValue }[]",
  ],
  [`include: ['["a"]', ${number('"a"')}]`, ""],
  [`include: [unknownText, ${number('"a"')}]`, ""],
  [`include: [${number("aOrB")}, "a"]`, ""],
  [`include: [...paths, ${number('"a"')}]`, ""],
  [`include: [${number('"a"')}, { source: "b", as: unknownText }]`, ""],
];

test("the facts have the types that the keys say", () => {
  const lines = FACTS.map(([keys, facts]) => {
    return `{ const c = defineContract({ ${keys} }); ${same("FactsOf<typeof c>", `{ ${facts} }`)} }`;
  });
  const wrong = same("{ a?: string }", "{ a?: number }");
  expect(faultsOf([...lines, wrong])).toEqual([{ line: wrong, error: expect.any(String) }]);
});

test("a defined contract goes wherever a contract goes, and wrong keys do not compile", () => {
  const good = [
    `const order = defineContract({ "x-team": { a: 1 }, include: [${number('"n"')}] });`,
    'defineContract({ match: { a: [1], b: { some: { c: { gt: 1 } } } }, arguments: { a: null, b: { seen_in: ["user", { schema: "s", fact: "f" }] } } });',
    "const plain: projection.Contract[] = [order, defineContract({} as ContractKeys)];",
    "const { facts } = projection.project(order, {}), fast = projection.compileFacts(order)({});",
    same("typeof facts.n | typeof fast.n", "number | null | undefined"),
    "const loose: projection.Projection = projection.project(order, {}); facts._compact;",
    "const untyped = projection.project(plain[0], {}); plain.map(projection.compileFacts);",
    'const parsed = projection.project(defineContract(JSON.parse("")), {}); parsed.facts.any;',
    'projection.project(JSON.parse(""), {}).facts.any;',
    same("typeof untyped", "projection.Projection"),
    same("ReturnType<typeof projection.project>", "projection.Projection"),
  ];
  const bad = [
    "facts.m;",
    'defineContract({ schema: "a", includes: [] });',
    'defineContract({ include: [{ source: "a", hid: true }] });',
    'defineContract({ include: [{ source: "a", type: "int" }] });',
    'defineContract({ lists: [{ path: "a", where: { n: { gt: 1, gtee: 1 } } }] });',
    'defineContract({ arguments: { to: { accepts: "a", seenIn: "user" } } });',
  ];
  const faults = faultsOf([...good, ...bad]);
  expect(faults.filter(({ line }) => !bad.includes(line))).toEqual([]);
  expect([...new Set(faults.map(({ line }) => line))]).toEqual(bad);
});

test("ContractKeys has the keys that a file may have", () => {
  const { include, lists, dynamic, arguments: rules } = editorSchema.properties;
  const tableIn = (schema) => {
    const reference = (schema.allOf?.[0] ?? schema).$ref?.split("/").at(-1);
    const own = reference ? editorSchema.definitions[reference] : schema;
    return own.anyOf?.find((one) => one.properties) ?? own;
  };
  const tables = [
    ["Root", editorSchema],
    ['Exclude<Root["include"][number], string>', include.items],
    ['Root["lists"][number]', lists.items],
    ['Root["dynamic"]', dynamic],
    ['Root["dynamic"]["compact"] & {}', dynamic.properties.compact],
    ['Root["arguments"][string] & {}', rules.additionalProperties],
  ];
  const lines = tables.map(([type, schema]) => {
    const keys = Object.keys(tableIn(schema).properties).map((key) => JSON.stringify(key));
    return same(`Exclude<keyof (${type}), \`x-\${string}\`>`, keys.join(" | "));
  });
  expect(faultsOf(["type Root = Required<ContractKeys>;", ...lines])).toEqual([]);
});

test("what factTypes writes compiles, with nested lists, key_as, hide and scalar", () => {
  const yaml = `schema: a
include: [{source: mail, hide: true, type: string}, {source: tags, type: scalar}]
lists: [{path: "trips[*]", key_as: id, lists: [{path: l, output: legs, include: [{source: n, type: number}]}]}]`;
  const types = factTypes(new ContractSet([contract(yaml, "contract__a")]));
  const lines = [
    'import type { AFacts } from "./facts.mjs";',
    "type Scalar = string | number | boolean;",
    same('AFacts["mail"]', "string | null | undefined"),
    same('AFacts["tags"]', "Scalar | (Scalar | null)[] | null | undefined"),
    same(
      'AFacts["results"]',
      "{ id?: string | null; legs?: { n?: number | null }[] }[] | undefined",
    ),
  ];
  expect(faultsOf(lines, { "facts.mts": types })).toEqual([]);
});
