import { expect, test } from "vitest";
import { closed, STRING } from "#test/schemas.js";
import { checkDocument } from "./check/check-schema.js";
import { checkSchema, toStrict } from "./index.js";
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
  ["#/0/input_schema", [{ name: "a", input_schema: schema }]],
  ["#/inputSchema", { name: "a", inputSchema: schema }],
  ["#/tools/0/function/parameters", { model: "m", tools: [{ function: { parameters: schema } }] }],
  ["#/text/format/schema", { input: "a", text: { format: { type: "json_schema", schema } } }],
  ["#/output_config/format/schema", { tools: [{}, {}], output_config: { format: { schema } } }],
  ["#/output_format/schema", { messages: [], output_format: { type: "json_schema", schema } }],
  ["#/format/schema", { format: { type: "json_schema", schema } }],
  ["#/generationConfig/responseJsonSchema", { generationConfig: { responseJsonSchema: schema } }],
  ["#/config/response_json_schema", { contents: [], config: { response_json_schema: schema } }],
  ["#/tools/0/parameters", { text: { format: { type: "text" } }, tools: [{ parameters: schema }] }],
  [
    "#/config/tools/0/functionDeclarations/0/parametersJsonSchema",
    { config: { tools: [{ functionDeclarations: [{ parametersJsonSchema: schema }] }] } },
  ],
])("finds the schema at %s", (pointer, document) => {
  expect(unwrapSchema(document)).toBe(schema);
  expect(pointerToSchema(document)).toBe(pointer);
  expect(toStrict(document).schema).toEqual(schema);
});

test("a schema with a stray keyword stays whole", () => {
  const stray = { ...schema, parameters: STRING };
  expect(unwrapSchema(stray)).toBe(stray);
});

test.each([{}, { description: "Anything" }, { minimum: 1 }, { items: STRING, stray: 1 }])(
  "%j is a schema",
  (bare) => expect(unwrapSchema(bare)).toBe(bare),
);

test.each([
  [{ response_format: { type: "json_object" } }, "json_object"],
  [{ text: { format: { type: "json_object" } } }, "json_object"],
  [{ type: "json_object" }, "json_object"],
  [{ tools: [{ inputSchema: schema }, { inputSchema: schema }] }, "several tools"],
  [{ tools: [{ functionDeclarations: [{ parameters: schema }, {}] }] }, "several tools"],
  [[{ type: "web_search" }, { function: { parameters: schema } }], "several tools"],
  [[{ functionDeclarations: [{ parameters: schema }, {}] }], "several tools"],
  [{ tools: [] }, "no schema"],
  [{ tools: [{ type: "web_search" }] }, "no schema"],
  [{ model: "m", messages: [] }, "no schema"],
  [{ id: 7, title: "Dune" }, "no schema"],
  [{ items: [{ sku: "a" }], total: 1 }, "no schema"],
  [{ type: "Feature", properties: { name: "Seoul" } }, "no schema"],
  [{ name: "weather", parameters: { city: "Seoul" } }, "no schema"],
])("the check and the rewrite refuse %j with the cause", (document, cause) => {
  const message = expect.stringContaining(cause);
  expect(() => toStrict(document)).toThrow(
    expect.objectContaining({ code: "not_a_schema", message }),
  );
  expect(checkDocument(document, {})).toEqual([{ path: "#", rule: "not_a_schema", message }]);
  expect(checkSchema(document)[0].message).toEqual(message);
});
