import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { project } from "./project.js";

const rows = (include) => `lists: [{path: r, include: [${include}]}]`;
const TWO_RULES =
  "lists: [{path: r, include: [n]}, {path: s, include: [id, {source: m, as: n, type: number}]}]";

test.each([
  ['parse: {"n[]": number}\ninclude: [n]', "n", { n: ["1", "x", "2"] }, null],
  ['parse: {"n[]": number}\ninclude: [n]', "n", { n: ["1", "2"] }, "3"],
  [
    `parse: {"r[].b": number}\n${rows("{source: [a, b], as: n}")}`,
    "n",
    { r: [{ b: "1" }, { b: "1,000" }] },
    null,
  ],
  [`parse: {"r[].d": json}\n${rows("d.n")}`, "n", { r: [{ d: '{"n":1}' }, { d: '{"n":5' }] }, null],
  [`parse: {"r[]": json}\n${rows("n")}`, "n", { r: ['{"n":1}', '{"n":5'] }, null],
  [`parse: {"r[].n": number}\n${rows("n")}`, "n", { r: [{ n: "1" }, { n: "x" }] }, null],
  ['parse: {"m[*]": json}\ninclude: ["m[*].n"]', "n", { m: { a: '{"n":1}', b: "{" } }, null],
  [TWO_RULES, "n", { r: [{ n: 1 }], s: [{ id: 1, m: "2" }] }, null],
  [TWO_RULES, "n", { r: [{ n: 1 }], s: [{ id: 1, m: 2 }] }, "3"],
  // What was lost has nothing to do with the total.
  [
    `parse: {subtotal: number}\n${rows("total")}`,
    "total",
    { subtotal: "x", r: [{ total: 1 }] },
    "1",
  ],
  ["parse: {d.other: number}\ninclude: [d]", "d.n", { d: { other: "x", n: [1, 2] } }, "3"],
])("with %j, the sum of %s in %j is %j", (yaml, fact, reply, expected) => {
  const totalled = contract(`${yaml}\nsummary: {template: "{${fact}|sum}"}`);
  expect(project(totalled, reply).summary).toBe(expected);
});
