import { expect, test } from "vitest";
import { declaredArguments } from "./declared-arguments.js";
import { loosenSchema } from "./loosen-schema.js";

const TEXT = { type: "string" };
const EMAIL = { type: "string", format: "email", pattern: "@", maxLength: 9 };
const COUNT = { type: "integer", format: "int32" };
const object = (properties, rest) => ({ type: "object", properties, ...rest });
const list = (items) => ({ type: "array", items });
const orText = (schema) => ({ anyOf: [schema, TEXT] });
const at = (schema, ...paths) => loosenSchema(schema, { everywhere: false, paths });

test.each([
  ["a", EMAIL, TEXT],
  ["a", { ...COUNT, description: "n" }, { description: "n", ...orText(COUNT) }],
  ["a", { enum: ["x"] }, orText({ enum: ["x"] })],
  ["a", list(EMAIL), orText(list(TEXT))],
  ["a", object({ format: EMAIL, n: COUNT }), orText(object({ format: TEXT, n: COUNT }))],
  ["a", { anyOf: [EMAIL, { type: "null" }] }, { anyOf: [TEXT, { type: "null" }] }],
  ["a", { oneOf: [EMAIL, EMAIL] }, { anyOf: [TEXT, TEXT] }],
  ["a", { not: EMAIL }, orText({ not: EMAIL })],
  ["a[]", list(COUNT), list(orText(COUNT))],
  ["a[-1]", { prefixItems: [EMAIL, EMAIL] }, { prefixItems: [EMAIL, TEXT] }],
  ["a[].b", list(object({ b: EMAIL, c: EMAIL })), list(object({ b: TEXT, c: EMAIL }))],
  ["a.b", list(object({ b: EMAIL, c: EMAIL })), list(object({ b: TEXT, c: EMAIL }))],
  ["a[]", EMAIL, TEXT],
  ["a[]", COUNT, orText(COUNT)],
  ["a[].b", object({ b: EMAIL, c: EMAIL }), object({ b: TEXT, c: EMAIL })],
  ["a[]", { anyOf: [EMAIL, list(EMAIL)] }, { anyOf: [TEXT, list(TEXT)] }],
  ["a.b", { allOf: [object({ b: EMAIL })] }, { allOf: [object({ b: TEXT })] }],
  ["a[*]", { additionalProperties: EMAIL }, { additionalProperties: TEXT }],
  [
    "a.b",
    { additionalProperties: EMAIL },
    { additionalProperties: EMAIL, properties: { b: TEXT } },
  ],
  ["a", { $ref: "#/missing/%" }, orText({ $ref: "#/missing/%" })],
])("the rule %s loosens %j and nothing beside it", (path, before, after) => {
  const schema = object({ a: before, other: EMAIL });
  const original = structuredClone(schema);
  expect(at(schema, path)).toEqual(object({ a: after, other: EMAIL }));
  expect(schema).toEqual(original);
});

test.each([
  { everywhere: true, paths: [] },
  { everywhere: false, paths: ["$"] },
])("%j loosens every string, and the arguments stay an object", (places) => {
  const schemaOf = (text) =>
    object(
      { a: { $ref: "#/$defs/a" }, n: COUNT, again: { $ref: "#/$defs/a" } },
      { $defs: { a: text } },
    );
  expect(loosenSchema(schemaOf(EMAIL), places)).toEqual(schemaOf(TEXT));
});

test("places that share a definition are loosened apart", () => {
  const ref = (name) => ({ $ref: `#/definitions/${name}` });
  const person = (email, name) => object({ email, boss: ref(name) });
  const schema = object({ cc: ref("p"), to: ref("p") }, { definitions: { p: person(EMAIL, "p") } });
  const definitions = { p: person(EMAIL, "p"), p_1: person(TEXT, "p") };
  expect(at(schema, "to.email")).toEqual(object({ cc: ref("p"), to: ref("p_1") }, { definitions }));
});

test("a reference to a loosened property keeps its limits", () => {
  expect(at(object({ to: EMAIL, cc: { $ref: "#/properties/to" } }), "to")).toEqual(
    object({ to: TEXT, cc: { $ref: "#/$defs/to" } }, { $defs: { to: EMAIL } }),
  );
});

test("arguments are declared in any branch, also of a schema that refers to itself", () => {
  const $defs = { a: object({ path: TEXT }, { allOf: [{ $ref: "#" }] }) };
  const schema = {
    anyOf: [{ $ref: "#/$defs/a" }, object({ text: object({ below: TEXT }) })],
    $defs,
  };
  expect(declaredArguments(schema).sort()).toEqual(["path", "text"]);
});
