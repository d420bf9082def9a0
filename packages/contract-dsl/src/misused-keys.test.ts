import { expect, test } from "vitest";
import { contractFile } from "#test/documents";
import { checkContract } from "./index.js";

const rule = (rest) => `lists: [{path: r, ${rest}}]`;

test.each([
  ["parse: xls", "invalid_value parse"],
  ["parse: {a..b: csv}", 'invalid_path parse["a..b"]'],
  ["parse: {a: number, $: yaml}", 'invalid_value parse["$"]'],
  [
    "include: [{source: c, hide: true}, {source: a, show_as: {minor_units: c}}]",
    "invalid_value include[1].show_as.minor_units",
  ],
  ["text: yes please", "invalid_value text"],
  ["text: {mask: false}", "invalid_value text.mask"],
  ["text: {keep: middle}", "invalid_value text.keep"],
  ["more: 1", "invalid_value more"],
  ["include: [a..b]", "invalid_path include[0]"],
  ["include: [^.a]", "invalid_path include[0]"],
  ["include: [{source: a, hide: Mail}]", "invalid_value include[0].hide"],
  ["include: [{source: 이메일, hide: true}]", "invalid_value include[0].hide"],
  ["include: [{source: a, hide: true, render: {1: b}}]", "invalid_value include[0].render"],
  ["include: [{source: a, hide: true, show_as: epoch_millis}]", "invalid_value include[0].show_as"],
  ["include: [{source: a, show_as: epoch}]", "invalid_value include[0].show_as"],
  [
    "include: [{source: a, show_as: {minor_units: curency}}]",
    "invalid_value include[0].show_as.minor_units",
  ],
  [rule("sort: -b, include: [a]"), "invalid_value lists[0].sort"],
  [rule("sort: a, include: [{source: a, hide: true}]"), "invalid_value lists[0].sort"],
  [rule("max_items: -1"), "invalid_value lists[0].max_items"],
  [rule("key_as: id"), "invalid_value lists[0].key_as"],
  [
    'lists: [{path: "[*]", key_as: id, include: [{source: a, as: id}]}]',
    "duplicate_key lists[0].include[0].as",
  ],
  [
    rule("lists: [{path: s, include: [^.^.^.a]}]"),
    "invalid_path lists[0].lists[0].include[0].source",
  ],
  [rule("lists: [{path: s, sort: b}]"), "invalid_value lists[0].lists[0].sort"],
  [
    `${rule("include: [{source: a, hide: true}]")}\nsummary: {template: "{a|tally}"}`,
    "invalid_template summary.template",
  ],
  ["schema: b\nvariant_of: a", "missing_key match"],
  ["variant_of: a\nmatch_arguments: {p: 1}", "missing_key schema"],
  ["schema: a\nvariant_of: a\nmatch: {p: 1}", "invalid_value variant_of"],
  ["schema: a\nmatch_arguments: {p: 1}", "missing_key variant_of"],
])("%j", (yaml, expected) => {
  const issues = checkContract(contractFile(yaml), "contract__a");
  expect(issues.map(({ code, path }) => `${code} ${path}`)).toEqual([expected]);
});
