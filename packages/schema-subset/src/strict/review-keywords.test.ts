import { expect, test } from "vitest";
import { closed, STRING } from "#test/schemas.js";
import { checkSchema, toStrict } from "../index.js";

test.each([
  [{ type: "integer", min: 1 }, "minimum"],
  [{ type: "string", max: 1 }, "maxLength"],
  [{ type: ["array", "null"], items: STRING, min: 1 }, "minItems"],
  [{ type: "string", maxlength: 5 }, "maxLength"],
  [{ type: "string", Enum: ["a"] }, "enum"],
  [{ type: "int" }, '"integer"'],
  [{ type: ["String", "null"] }, '"string"'],
  [{ type: "interger" }, '"integer"'],
  [{ type: "stirng" }, '"string"'],
  [{ type: "bolean" }, '"boolean"'],
])("%j is refused with the right spelling", (a, meant) => {
  expect(() => toStrict(closed({ a }))).toThrow(`Write ${meant}.`);
  expect(checkSchema(closed({ a }))[0].message).toContain(`Write ${meant}.`);
});

test("a property or a default may have any name", () => {
  const original = { properties: { min: { ...STRING, default: { max: 1 } }, Type: STRING } };
  expect(toStrict(original).schema.required).toEqual(["min", "Type"]);
});

test.each([
  [{ ...STRING, readOnly: true }, undefined, "readOnly is dropped."],
  [{ ...STRING, "x-order": 1 }, "openai", "x-order is dropped."],
  [{ ...STRING, min_length: 1 }, undefined, "min_length is dropped."],
  [{ ...STRING, default: "a" }, "openai", "default is only said in the description."],
  [{ ...STRING, examples: ["a"] }, "anthropic", "examples is only said in the description."],
  [{ type: "array", items: STRING, default: [] }, "gemini", "default is dropped."],
  [{ type: "integer", maxLength: 3 }, "openai", "maxLength is dropped, as it is for another type."],
  [{ type: "integer", minimum: "3" }, undefined, "An unusable minimum is dropped."],
  [{ type: "date", format: "date" }, undefined, "An unknown type is dropped."],
  [{ ...STRING, const: "a" }, "gemini", "const becomes enum."],
  [{ enum: ["a"] }, undefined, "The missing type is taken from the listed values."],
])("the change to %j for %s is listed", (a, target, change) => {
  expect(toStrict(closed({ a }), { target }).notes).toContainEqual(
    expect.objectContaining({ path: "#/properties/a", change }),
  );
});

test.each([
  ["anthropic", { type: ["string", "null"], enum: ["x", null] }, null, "unsupported_union"],
  ["gemini", { ...STRING, enum: ["x", ""] }, "", "unsupported_keyword"],
])("%s refuses %j, and takes its rewrite", async (target, a, value, rule) => {
  expect(checkSchema(closed({ a }), { target })).toMatchObject([{ rule }]);
  const { schema, encode, parse } = toStrict(closed({ a }), { target });
  expect(checkSchema(schema, { target })).toEqual([]);
  expect(await parse(encode({ a: value }))).toEqual({ value: { a: value } });
  expect((await parse({ a: "y" })).violations).toHaveLength(1);
});
