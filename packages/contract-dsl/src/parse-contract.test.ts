import fc from "fast-check";
import { expect, test } from "vitest";
import { contractFile } from "#test/documents.js";
import { contractSchema } from "./contract-schema.js";
import { toJsonSchema } from "./editor-schema.js";
import { checkContract, parseContract } from "./index.js";

const issuesOf = (source) =>
  checkContract(source, "c").map(({ code, line, column }) => `${code} ${line}:${column}`);

test.each([
  ["includes: []\nlists: [{path: a, outpt: b}]", ["unknown_key 3:1", "unknown_key 4:19"]],
  ["include: [{label: x}]", ["missing_key 3:11"]],
  ["dynamic: {source: d, compact: {max_depth: 0}}", ["invalid_value 3:43"]],
  ["include: [{source: a..b}]", ["invalid_path 3:20"]],
  ["lists: [{path: a, where: {n: {gtee: 1}}}]", ["unknown_key 3:31"]],
  ["summary: {template: '{a|upper}'}", ["invalid_template 3:21"]],
  ["include: [{source: b, as: results}]\nlists: [{path: a}]", ["duplicate_key 3:27"]],
  ["include: [{source: b, as: _compact}]", ["duplicate_key 3:27"]],
  ["timestamp: yesterday", ["invalid_value 3:12"]],
  ["lists:\nx-owner: team\ntags: [a]", []],
])("%j has the issues %j", (yaml, issues) => expect(issuesOf(contractFile(yaml))).toEqual(issues));

test("keys and labels are settled in order", () => {
  const yaml =
    "include: [{source: h.ref, label: 1.10}, {source: b.ref, label: 1.10}, {source: ref}]";
  const { include } = parseContract(contractFile(yaml), "c");
  expect(include.map(({ key, label }) => [key, label])).toEqual([
    ["ref", "1.10"],
    ["b_ref", "1.10 (b_ref)"],
    ["ref_2", "ref_2"],
  ]);
});

test("a file as people save it gives the same contract", () => {
  const clean = contractFile("include:\n  - source: 이름.é\n    label: Café");
  const saved = `\uFEFF\n\n${clean.replaceAll("---", "---  ")}`.replaceAll("\n", "\r\n");
  expect(parseContract(saved, "c")).toEqual(parseContract(clean, "c"));
});

test("any text gives issues or a contract, never a crash", () => {
  const piece = fc.constantFrom(
    ..."include|lists|source|: |- |\n|  |[|]|{|}|&a |*a|<<|'|1".split("|"),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      for (const { line } of checkContract(contractFile(pieces.join("")), "c")) {
        expect(line).toBeGreaterThan(0);
      }
    }),
  );
});

test("the editors' JSON Schema is current (vitest -u writes it)", async () => {
  const text = `${JSON.stringify(toJsonSchema(contractSchema), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../contract.schema.json");
});
