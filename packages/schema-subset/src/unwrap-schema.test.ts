import { expect, test } from "vitest";
import { closed, STRING } from "#test/schemas.js";
import { toStrict } from "./index.js";
import { pointerToSchema, unwrapSchema } from "./unwrap-schema.js";

const schema = closed({ a: STRING });

test.each([
  ["#", schema],
  ["#/schema", { name: "a", schema }],
  ["#/output_schema/schema", { output_schema: { name: "a", schema } }],
  [
    "#/response_format/json_schema/schema",
    { response_format: { type: "json_schema", json_schema: { schema } } },
  ],
  ["#/parameters", { type: "function", name: "a", description: "b", parameters: schema }],
  ["#/function/parameters", { type: "function", function: { name: "a", parameters: schema } }],
  ["#/input_schema", { name: "a", input_schema: schema }],
  ["#/inputSchema", { name: "a", inputSchema: schema }],
  ["#/tools/0/function/parameters", { model: "m", tools: [{ function: { parameters: schema } }] }],
])("finds the schema at %s", (pointer, document) => {
  expect(unwrapSchema(document)).toBe(schema);
  expect(pointerToSchema(document)).toBe(pointer);
  expect(toStrict(document).schema).toEqual(schema);
});

test("a schema with a stray keyword stays whole", () => {
  const stray = { ...schema, parameters: STRING };
  expect(unwrapSchema(stray)).toBe(stray);
});

test.each([
  { response_format: { type: "json_object" } },
  { tools: [] },
  { tools: [{ type: "web_search" }] },
  { tools: [{ inputSchema: schema }, { inputSchema: schema }] },
])("a request that does not hold just one schema is refused: %j", (request) => {
  expect(() => toStrict(request)).toThrow(expect.objectContaining({ code: "not_a_schema" }));
});
