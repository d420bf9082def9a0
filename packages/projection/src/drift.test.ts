import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { project } from "./project.js";
import { forModel } from "./view.js";

const ID = "include: [{source: id}]";
const rows = (rest) => `lists: [{path: r, ${rest}}]`;
const where = (tests) => rows(`where: ${tests}, ${ID}`);

test.each([
  [ID, { error: "busy" }, ["no_facts $"]],
  [ID, 0, ["no_facts $"]],
  [ID, new Map([["id", 1]]), ["no_facts $"]],
  [ID, "Sent.", ["not_parsed $"]],
  [ID, {}, []],
  [ID, [], []],
  [ID, null, []],
  ["title: Names nothing", { id: 1 }, []],
  [rows(ID), { r: [] }, []],

  ["include: [{source: [a, b], required: true}, {source: n}]", { n: 1 }, ["missing_required a"]],
  ["include: [{source: a, required: true}]", { a: null }, ["missing_required a"]],
  ["include: [{source: a, required: true}]", { a: 0 }, []],
  ['include: [{source: "a[].b", required: true}]', { a: [{ c: 1 }] }, ["missing_required a[].b"]],
  ['include: [{source: "a[].b", required: true}]', { a: [] }, []],
  [`${ID}\ndynamic: {source: d, required: true}`, { id: 1 }, ["missing_required d"]],
  [`${ID}\n${rows("required: true")}`, { id: 1, r: null }, ["missing_required r"]],
  [rows(`required: true, ${ID}`), { r: [] }, []],
  [`lists: [{path: "a[].b[]", required: true}]`, { a: [{ c: [] }] }, ["missing_required a[].b[]"]],
  [
    rows("max_items: 1, include: [{source: id}, {source: n, required: true}]"),
    { r: [{ id: 1, n: 1 }, { id: 2 }, { id: 3 }] },
    ["missing_required n"],
  ],

  ["include: [{source: id}, {source: a, type: string}]", { id: 1, a: { id: 2 } }, ["wrong_type a"]],
  ["include: [{source: a, type: string}]", { a: null }, []],
  [rows("include: [{source: a, type: string}]"), { r: [{ a: "" }, { a: 1 }] }, ["wrong_type a"]],

  [where("{passed: false}"), { r: [{ id: 1, ok: false }] }, ["where_path_missing passed"]],
  [where("{passed: false}"), { r: [{ id: 1 }, { id: 2, passed: true }] }, []],
  [where("{passed: false}"), { r: [] }, []],
  [where("{gone: {exists: true}}"), { r: [{ id: 1 }] }, []],
  [where("{^.site: A}"), { r: [{ id: 1 }] }, ["where_path_missing ^.site"]],
  [where('{"tags[]": hot}'), { r: [{ id: 1, tags: [] }] }, []],
  [where("{c: {some: {k: 1}}}"), { r: [{ id: 1, c: [{ key: 1 }] }] }, ["where_path_missing k"]],

  [rows(ID), { r: [{ key: 1 }] }, ["empty_rows r"]],
  [rows(ID), { r: [{ key: 1 }, { id: 1 }] }, []],
])("%j on %j", (yaml, data, expected) => {
  const projection = project(contract(yaml), data);
  expect("drift" in projection).toBe(expected.length > 0);
  expect((projection.drift ?? []).map(({ code, path }) => `${code} ${path}`)).toEqual(expected);
  const notes = (forModel(projection).notes ?? []).filter((note) => !note.endsWith(" rows"));
  expect(notes).toHaveLength(expected.length);
});
