import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { unknownPlaceholders } from "./fact-paths.js";
import { project } from "./project.js";
import { parseTemplate } from "./template.js";

const withTemplate = (template) =>
  contract(`
include:
  - { source: a, render: { none: unknown } }
  - { source: b }
  - { source: head.ref }
  - { source: base.ref }
dynamic: { source: d, compact: { max_list_items: 1, max_object_items: 2, max_depth: 2 } }
lists: [{ path: rows, max_items: 1, include: [{ source: id }, { source: b }] }]
summary: { template: ${JSON.stringify(template)} }`);

test.each([
  ["{a}, {b}", { a: 0, b: false }, "0, false"],
  ["{a} — {b}", { a: null, b: null }, "unknown"],
  ["{a} — {b} - end", { b: "" }, "end"],
  ["{a}—{b}, end", { a: 1, b: [] }, "1, end"],
  ["x-ray {a}, {b}", { b: "p - q, {a}" }, "p - q, {a}"],
  ["{b}", { b: [1, "x", null] }, "1, x"],
  ["{b}", { b: { c: 1 } }, null],
  ["{b}", { b: [{ c: 1 }] }, null],
  ["{b|count}", { b: "text" }, null],
  ["{ b | count }", { b: [] }, "0"],
  ["{{{a}}}", { a: 1 }, "{1}"],
  [
    "{head.ref} into {base.ref} ({base_ref})",
    { head: { ref: "h" }, base: { ref: "m" } },
    "h into m (m)",
  ],
  ["{id} {b}", { b: "root", rows: [{ id: 1, b: "row" }] }, "1 root"],
  ["{results|count}", { rows: [{ id: 1 }, {}, { id: 2 }] }, "2"],
  ["{d|count} {d.l|count}", { d: { l: [1, 2, 3], password: 1, x: 1, y: 1 } }, "3 3"],
  ["{d.o.p|count}", { d: { o: { p: [1, 2] } } }, "2"],
  ['{d["x, }|"]}', { d: { "x, }|": 1 } }, "1"],
  ["{_compact.dropped}, {_compact|count}", { d: { password: 1 } }, null],
])("%s on %j", (template, data, expected) => {
  expect(project(withTemplate(template), data).summary).toBe(expected);
});

test.each(["{a", "a}", "{}", "{a|upper}", "{a|}", "{a..b}", "{a{b}}"])("refuses %s", (template) => {
  expect(() => parseTemplate(template)).toThrow(
    expect.objectContaining({ code: "invalid_template" }),
  );
});

test("names the placeholders that no reply can fill", () => {
  const template =
    "{a} {base.ref} {id} {d.any} {results[].id} {results[].nope} {results.id} {typo}";
  expect(unknownPlaceholders(withTemplate(template))).toEqual([
    "results[].nope",
    "results.id",
    "typo",
  ]);
});

test("a count tells nothing of an item that was cut away", () => {
  const yaml =
    'dynamic: {source: m, compact: {max_list_items: 1}}\nsummary: {template: "{m|count}, {m[1]|count}"}';
  expect(project(contract(yaml), { m: [[1], [1, 2, 3]] }).summary).toBe("2");
});
