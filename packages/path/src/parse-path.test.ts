import fc from "fast-check";
import { expect, test } from "vitest";
import { oddKey } from "#test/values";
import { PathError, parsePath } from "./parse-path.js";
import { printPath } from "./print-path.js";

const key = (name) => ({ kind: "key", key: name });
const each = { kind: "each" };

test.each([
  ["$", []],
  ["a.b", [key("a"), key("b")]],
  ["[].id", [each, key("id")]],
  ["a[][-1]", [key("a"), each, { kind: "index", index: -1 }]],
  ['tags["a.b[]"].c', [key("tags"), key("a.b[]"), key("c")]],
  ['["$"][""]', [key("$"), key("")]],
  ["$ref.배송 상태", [key("$ref"), key("배송 상태")]],
])("parses %s", (text, steps) => {
  expect(parsePath(text)).toEqual(steps);
});

test.each([
  ["", 0],
  ["a..b", 2],
  [".a", 0],
  ["a.", 2],
  ["a[", 1],
  ["a]", 1],
  ["a[x]", 1],
  ["a[**]", 1],
  ["a[]b", 3],
  ["a.[]", 2],
  ["$.a", 0],
  ["a.^", 2],
  ['["\\q"]', 0],
  ["[]".repeat(257), 512],
])("refuses %j at %i", (text, offset) => {
  expect(() => parsePath(text)).toThrow(expect.objectContaining({ code: "invalid_path", offset }));
});

test("a printed path parses back", () => {
  const step = fc.oneof(
    fc.oneof(oddKey, fc.string({ unit: "binary" })).map(key),
    fc.integer().map((index) => ({ kind: "index", index })),
    fc.constant(each),
  );
  fc.assert(
    fc.property(fc.array(step), (path) => {
      expect(parsePath(printPath(path))).toEqual(path);
    }),
  );
});

test("any text gives a path or a PathError", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a.[]"\\$^-01\n') });
  fc.assert(
    fc.property(text, (written) => {
      try {
        return Array.isArray(parsePath(written));
      } catch (error) {
        return error instanceof PathError;
      }
    }),
  );
});
