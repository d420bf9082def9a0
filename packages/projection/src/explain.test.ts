import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { explain } from "./explain.js";

const sample = {
  schema: "fleet.v2",
  owner: { displayName: "A", phone: "1" },
  vans: [{ plate: 1, stops: [{ eta: 1 }] }, { stops: [] }],
  none: [],
};

test.each(
  [
    [
      "schema_prefixes: fleet.\nlists: [{path: vans, include: [{source: plate}]}]",
      ["empty_rows vans"],
    ],
    ["lists: [{path: none, include: [{source: anything}]}]", []],
    ["schema: fleet.v1", ["names_nothing $", "schema_mismatch schema"]],
    ["parse: {gone: json}\ntext: true", ["path_not_found gone"], "parse"],
    [
      "include: [{source: owner.display_name}]",
      ["path_not_found owner.display_name"],
      "owner.displayName",
    ],
    ["include: [{source: vans.plate}]", ["path_not_found vans.plate"], "vans[].plate"],
    ["lists: [{path: 'vans[].stop[]'}]", ["path_not_found vans[].stop[]"], "vans[].stops"],
    [
      "lists: [{path: vans, include: [{source: plates}]}]",
      ["path_not_found vans[].plates", "empty_rows vans"],
      "is plate.",
    ],
    [
      "lists: [{path: vans, where: {plat: 1, gone: {exists: false}}}]",
      ["path_not_found vans[].plat"],
    ],
    [
      "dynamic: {source: owner, exclude: [displayname]}",
      ["path_not_found owner.displayname"],
      "displayName",
    ],
    [
      "lists: [{path: 'vans[].stops', include: [{source: eta}]}]",
      ["rows_are_lists vans[].stops", "empty_rows vans[].stops"],
      "vans[].stops[]",
    ],
    ["lists: [{path: owner, include: [{source: x}]}]", ["not_a_list owner"]],
    ["include: [{source: owner.phone}]", ["sensitive_include owner.phone"]],
  ].map(([yaml, expected, advice = ""]) => [yaml, expected, advice]),
)("%s", (yaml, expected, advice) => {
  const warnings = explain(contract(yaml), sample);
  expect(warnings.map(({ code, path }) => `${code} ${path}`)).toEqual(expected);
  expect(warnings[0]?.message ?? "").toContain(advice);
});

test("a key from the reply is masked in a warning", () => {
  const one = contract("include: [{source: users.ada.role}]");
  const [{ message }] = explain(one, { users: { "ada@example.com": { role: "admin" } } });
  expect(message).toContain('users["[email]"].role');
});

test("an exclusion that looks through a list is not missed", () => {
  const one = contract("dynamic: {source: m, exclude: [staff.nickname]}");
  expect(explain(one, { m: { staff: [{ nickname: "n" }] } })).toEqual([]);
});
