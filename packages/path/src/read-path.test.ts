import { expect, test } from "vitest";
import { parsePath } from "./parse-path.js";
import { readPath } from "./read-path.js";

test.each([
  ["$", 0, 0],
  ["a.b", { a: { b: null } }, null],
  ["a[-1]", { a: [1, 2] }, 2],
  ["a[2]", { a: [1, 2] }, undefined],
  ["a.0", { a: [1] }, undefined],
  ["a[0]", { a: { 0: 1 } }, undefined],
  ["a[0]", { a: "text" }, undefined],
  ["a.length", { a: [1] }, undefined],
  ["toString", {}, undefined],
  ["__proto__", {}, undefined],
  ["__proto__", JSON.parse('{"__proto__":1}'), 1],
  ["a[].b", { a: [{ b: 1 }, {}, 3, { b: [2] }] }, [1, [2]]],
  ["a[].b[]", { a: [{ b: [1, 2] }, { b: 9 }, { b: [3] }] }, [1, 2, 3]],
  ["a[].b", { a: [] }, []],
  ["a[].b", { a: { b: 1 } }, undefined],
  ["a[].b", {}, undefined],
])("%s of %j", (path, value, expected) => {
  expect(readPath(value, parsePath(path))).toEqual(expected);
});
