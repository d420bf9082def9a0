import { explain, project } from "@factgate/projection";
import { expect, test } from "vitest";
import { contractFile } from "#test/documents.js";
import { parseContractDocument, reportPreview } from "./internal.js";

const data = {
  status: "open",
  id: 1,
  note: "{",
  owner: { email: "a@example.com" },
  rows: [{ amount: 2, kind: "a", tags: [{ name: "x" }] }],
  grid: [[{ n: 1 }]],
};

function report(source, sample = data) {
  const document = parseContractDocument(source, "c");
  const { contract } = document;
  const warnings = explain(contract, sample);
  return reportPreview(document, { projection: project(contract, sample), data: sample, warnings });
}

const ROWS = "lists:\n  - path: rows\n    output: rows\n";
const AMOUNTS = `${ROWS}    include: [amount]\n`;

// » stands where the finding must point.
test.each([
  ["path_not_found", "include:\n  - source: id\n  - source: »staus"],
  ["path_not_found", "include: [id, »staus]"],
  ["path_not_found", "include:\n  - »source: [staus, stat]"],
  ["path_not_found", `include: [id]\n${ROWS}    include: [amount, »id]`],
  ["path_not_found", `${ROWS}    include: [amount, »^.staus]`],
  ["path_not_found", `${ROWS}    lists:\n      - path: tags\n        include: [name, »nmae]`],
  ["path_not_found", "lists:\n  - path: »rws"],
  ["path_not_found", `${ROWS}    where:\n      tags:\n        some:\n          nmae: »x`],
  ["path_not_found", "dynamic:\n  source: owner\n  exclude: [email, »emial]"],
  ["path_not_found", "parse:\n  nte: »json\ninclude: [id]"],
  ["path_not_found", `parse:\n  rows[].amont: »number\n${AMOUNTS}`],
  ["not_a_list", "include: [owner]\nlists:\n  - path: »owner"],
  ["rows_are_lists", "lists:\n  - path: »grid\n    include: [n]"],
  ["sensitive_include", "include:\n  - {source: owner.email, hide: true}\n  - »owner.email"],
  ["schema_mismatch", "schema: a\n»match: {status: shut}"],
  ["empty_rows", `${AMOUNTS}  - path: »rows\n    include: [gone]`],
  ["where_path_missing", `${AMOUNTS}    where: {knid: »a}`],
  ["wrong_type", "include:\n  - {source: »status, type: number}"],
  ["not_parsed", "parse:\n  note: »json\ninclude: [id]"],
  [
    "missing_required",
    `include: [{source: id, required: true}]\n${ROWS}    include: [kind, {source: »id, required: true}]`,
  ],
  ["unknown_fact", "include: [status]\nsummary:\n  template: 'It is »{staus}'"],
  ["unknown_fact", 'summary:\n  template: »"\\x7bstaus}"\ndescription: About {staus}'],
  ["unknown_fact", "summary:\n  template: >-\n    »{staus|count},\n    {staus|count}"],
  [
    "unknown_fact",
    `${AMOUNTS}summary:\n  template: >-\n    {rows|count},\n    »{rows[].amout|sum}`,
  ],
])("%s is located in %j", (code, yaml) => {
  const marked = contractFile(yaml);
  const before = marked.slice(0, marked.indexOf("»")).split("\n");
  const place = { line: before.length, column: before.at(-1).length + 1 };
  const source = marked.replace("»", "");
  for (const saved of [source, `\uFEFF${source.replaceAll("\n", "\r\n")}`]) {
    const { drift = [], warnings } = report(saved);
    const found = [...drift, ...warnings].filter((one) => one.code === code);
    expect(found).not.toEqual([]);
    for (const finding of found) expect(finding).toMatchObject(place);
  }
});

test("drift of the whole reply has no line", () => {
  expect(report(contractFile("include: [gone]")).drift).toEqual([
    { code: "no_facts", path: "$", message: expect.any(String) },
  ]);
});

test.each([
  ["staus", "Did you mean status?"],
  ["State", "Did you mean status?"],
  ["rows[].amout|sum", "Did you mean rows[].amount?"],
  ["rows.amount|sum", "Did you mean rows[].amount?"],
  ["rws|count", "Did you mean rows?"],
  ["knid", "Did you mean kind?"],
  ["rows[].zzz", "Use a fact's key, not its label."],
])("{%s} in the summary: %s", (placeholder, advice) => {
  const lists = `${AMOUNTS}  - {path: rows, include: [kind]}`;
  const yaml = `include: [{source: status, label: State}]\n${lists}\nsummary: {template: '{${placeholder}}'}`;
  const [{ message }] = report(contractFile(yaml)).warnings;
  expect(message).toContain(advice);
});

test("sizes are in bytes, of the reply and of the prompt", () => {
  const { size, prompt } = report(contractFile("include: [{source: a, label: 이름}]"), { a: "é" });
  expect(prompt).toContain('"이름":"é"');
  expect(size).toEqual({ reply: 10, prompt: prompt.length + 5 });
});
