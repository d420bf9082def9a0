import { expect, test } from "vitest";
import * as z from "zod";
import { closed, MEDIA, media, places, STRING } from "#test/schemas.js";
import { nested } from "#test/values.js";
import { compileValidator } from "../index.js";

const ref = (name) => ({ $ref: `#/$defs/${name}` });
const pet = (kind, rest) => closed({ kind: { const: kind }, ...rest });

test.each([
  [
    { anyOf: [{ type: "null" }, MEDIA] },
    media("image", "a", { width: "SECRET" }),
    ["type #/width"],
  ],
  [
    { anyOf: [pet("cat", {}), pet("dog", { a: STRING, b: STRING })] },
    { kind: "dog" },
    ["required #", "required #"],
  ],
  [closed({ toString: STRING }), {}, ["required #"]],
  [closed({}), JSON.parse('{"__proto__": "SECRET"}'), ["additionalProperties #/__proto__"]],
  [{ pattern: "^\\-$", format: "unheard-of" }, "SECRET", ["pattern #"]],
  [{ format: "date" }, "SECRET", ["format #"]],
  [{ oneOf: [STRING, { minLength: 1 }] }, "SECRET", ["oneOf #"]],
  [{ ...ref("constructor"), maxLength: 1, $defs: { constructor: STRING } }, "SECRET", []],
])("%j", (schema, value, expected) => {
  const violations = compileValidator(schema)(value);
  expect(places(violations)).toEqual(expected);
});

test.each([
  [{ anyOf: [{ type: "null" }, MEDIA] }, media("image", "a", { width: "SECRET" })],
  [closed({ a: STRING, b: STRING }), { a: "SECRET" }],
  [closed({}), { a: "SECRET" }],
  [{ pattern: "^x$" }, "SECRET"],
  [{ format: "date" }, "SECRET"],
  [{ enum: ["a"] }, "SECRET"],
  [{ oneOf: [STRING, { minLength: 1 }] }, "SECRET"],
])("a violation of %j does not repeat the value", (schema, value) => {
  const violations = compileValidator(schema)(value);
  expect(violations).not.toEqual([]);
  expect(JSON.stringify(violations)).not.toContain("SECRET");
});

test("stops at 100 violations", () => {
  expect(compileValidator({ items: STRING })(Array(500).fill(1))).toHaveLength(100);
});

test("finds a fault deep in a recursive union, and refuses a value that is too deep", () => {
  const branch = (kind) => closed({ next: ref("N"), kind: { const: kind } });
  const validate = compileValidator({
    ...ref("N"),
    $defs: { N: { anyOf: [branch("a"), branch("b"), STRING] } },
  });
  const chain = (levels) => nested(levels, (next) => ({ next, kind: "b" }));
  expect(places(validate(chain(100)))).toEqual([`type #${"/next".repeat(100)}`]);
  expect(places(validate(chain(50_000)))).toEqual(["max_depth #"]);
});

test("follows a long chain of references, and refuses a loop", () => {
  const links = Array.from({ length: 4000 }, (_, n) => [n, { anyOf: [ref(n + 1)] }]);
  const $defs = { ...Object.fromEntries(links), 4000: STRING };
  expect(places(compileValidator({ ...ref(0), $defs })(1))).toEqual(["type #"]);
  expect(() => compileValidator({ ...ref("A"), $defs: { A: ref("A") } })).toThrow(/never reaches/);
});

test("large amounts are multiples of a cent, and half cents are not", () => {
  const validate = compileValidator({ type: "number", multipleOf: 0.01 });
  const amounts = Array.from({ length: 1000 }, (_, cents) => (1.5e9 + cents) / 100);
  expect(amounts.flatMap(validate)).toEqual([]);
  expect(validate(15_000_000.005)).toHaveLength(1);
});

test("a branch with the right tag is closest, whatever its enums say", () => {
  const [a, b, x] = [{ const: "a" }, { const: "b" }, { enum: ["x", "y"] }];
  const schema = { anyOf: [{ properties: { k: b } }, { properties: { k: a, s: x, q: x } }] };
  const faults = compileValidator(schema)({ k: "a", s: "?", q: "?" });
  expect(faults.map(({ path }) => path)).toEqual(["#/s", "#/q"]);
});

test.each([
  ["zod's", z.string()],
  ["a function", Object.assign(() => {}, { "~standard": z.string()["~standard"] })],
  ["a plain object", { "~standard": z.string()["~standard"] }],
])("a library's schema is refused, and not read as one that allows anything: %s", (_, schema) => {
  expect(() => compileValidator(schema)).toThrow(expect.objectContaining({ code: "not_a_schema" }));
});

test("what z.toJSONSchema gives is a JSON Schema", () => {
  expect(places(compileValidator(z.toJSONSchema(z.string()))(1))).toEqual(["type #"]);
});
