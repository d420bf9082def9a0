import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { closed, MEDIA, STRING } from "#test/schemas.js";
import { frozen, nested, oddJson, oddKey } from "#test/values.js";
import { checkSchema, compileValidator, toStrict } from "../index.js";
import { TARGET_NAMES } from "../targets/targets.js";

function thereAndBack(schema, value, target) {
  const strict = toStrict(frozen(schema), { target });
  expect(checkSchema(strict.schema, { target })).toEqual([]);
  const sent = JSON.parse(JSON.stringify(strict.encode(frozen(value))));
  expect(compileValidator(strict.schema)(sent)).toEqual([]);
  expect(strict.decode(sent)).toEqual(value);
  return { sent, decoded: strict.decode(sent) };
}

const Tree = z.object({
  name: z.string(),
  get kids() {
    return z.array(Tree).optional();
  },
});
const Pet = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("cat"), lives: z.int().optional() }),
  z.object({ kind: z.literal("dog") }),
]);

test.each([
  ["optional", z.object({ a: z.string().optional() }), {}, { a: null }],
  ["nullish", z.object({ a: z.string().nullish() }), { a: null }, { a: { value: null } }],
  ["default", z.object({ a: z.int().default(3) }), { a: 4 }, { a: 4 }],
  ["record", z.record(z.string(), z.int()), { x: 1 }, { value: [{ key: "x", value: 1 }] }],
  ["tuple", z.tuple([z.string(), z.int()]), ["a", 1], { value: { item_0: "a", item_1: 1 } }],
  ["union at the root", Pet, { kind: "cat" }, { value: { kind: "cat", lives: null } }],
  [
    "recursion",
    Tree,
    { name: "a", kids: [{ name: "b" }] },
    { name: "a", kids: [{ name: "b", kids: null }] },
  ],
  [
    "intersection",
    z.object({ a: z.int() }).and(z.object({ b: z.int() })),
    { a: 1, b: 2 },
    { a: 1, b: 2 },
  ],
  ["unknown", z.object({ a: z.unknown() }), { a: [1] }, { a: "[1]" }],
])("zod's %s", (_, type, value, expected) => {
  for (const io of ["input", "output"]) {
    const { sent, decoded } = thereAndBack(
      JSON.parse(JSON.stringify(z.toJSONSchema(type, { io }))),
      value,
    );
    expect(sent).toEqual(expected);
    expect(type.safeParse(decoded).success).toBe(true);
  }
});

test("pydantic's and OpenAPI's shapes keep their descriptions and constraints", () => {
  const schema = {
    properties: {
      home: {
        allOf: [{ $ref: "#/components/schemas/Place" }],
        description: "Where",
        nullable: true,
      },
      age: { anyOf: [{ type: "integer", minimum: 0, exclusiveMinimum: true }, { type: "null" }] },
      photo: MEDIA,
    },
    required: ["home", "age"],
    components: { schemas: { Place: closed({ city: { ...STRING, maxLength: 9 } }) } },
  };
  thereAndBack(schema, { home: null, age: 3 });
  expect(toStrict(schema).schema.properties).toMatchObject({
    home: {
      description: "Where",
      anyOf: [{ properties: { city: { maxLength: 9 } } }, { type: "null" }],
    },
    age: { anyOf: [{ exclusiveMinimum: 0 }, { type: "null" }] },
    photo: { anyOf: [MEDIA, { type: "null" }] },
  });
});

test("a schema in the subset comes back equal, and a loss is noted", () => {
  expect(toStrict(closed({ a: MEDIA })).schema).toEqual(closed({ a: MEDIA }));
  expect(
    toStrict(closed({ a: { type: "array", items: STRING, uniqueItems: true } })).notes,
  ).toEqual([{ path: "#/properties/a", change: "uniqueItems is dropped.", lossy: true }]);
});

const doubling = Array.from({ length: 60 }, (_, n) => [
  n,
  { anyOf: [1, 2].map(() => ({ $ref: `#/$defs/${n + 1}` })) },
]);

test.each([
  ["a remote reference", closed({ a: { $ref: "https://example.com/s" } }), "unsupported_ref"],
  ["a loop", { $ref: "#/$defs/A", $defs: { A: { $ref: "#/$defs/A" } } }, "unsupported_ref"],
  ["50,000 levels", nested(50_000, (a) => ({ properties: { a } })), "too_large"],
  [
    "a doubling chain",
    { $ref: "#/$defs/0", $defs: { ...Object.fromEntries(doubling), 60: STRING } },
    "too_large",
  ],
])("refuses %s", (_, schema, code) => {
  expect(() => toStrict(schema)).toThrow(expect.objectContaining({ code }));
});

/** A random schema, with the arbitrary of its values. */
const { typed } = fc.letrec((tie) => ({
  typed: fc.oneof(
    { maxDepth: 5, depthSize: "large" },
    fc.constantFrom(
      { schema: STRING, values: fc.string() },
      { schema: { type: ["integer", "null"] }, values: fc.option(fc.integer()) },
      { schema: {}, values: oddJson },
      { schema: { enum: ['"', true, 1] }, values: fc.constantFrom('"', true, 1) },
      { schema: { type: "integer", exclusiveMinimum: 0 }, values: fc.integer({ min: 1 }) },
      { schema: { ...STRING, pattern: "^(?!b)", minLength: 1 }, values: fc.constant("a") },
      { schema: { $ref: "#/$defs/Chain" }, values: fc.constantFrom([], [[]], [[[]], []]) },
    ),
    tie("typed").map(({ schema, values }) => ({
      schema: { type: "array", items: schema },
      values: fc.array(values, { maxLength: 2 }),
    })),
    tie("typed").map(({ schema, values }) => ({
      schema: { type: "object", additionalProperties: schema },
      values: fc.array(fc.tuple(oddKey, values), { maxLength: 2 }).map(Object.fromEntries),
    })),
    fc.tuple(tie("typed"), tie("typed")).map((parts) => ({
      schema: { anyOf: parts.map(({ schema }) => schema) },
      values: fc.oneof(...parts.map(({ values }) => values)),
    })),
    fc.tuple(tie("typed"), tie("typed")).map((parts) => ({
      schema: { prefixItems: parts.map(({ schema }) => schema), minItems: 2 },
      values: fc.tuple(...parts.map(({ values }) => values)),
    })),
    // Wide enough to use up the budgets of unions and optional properties.
    fc.tuple(tie("typed"), fc.constantFrom(2, 18, 45)).map(([{ schema, values }, width]) => {
      const names = Array.from({ length: width }, (_, index) => `p${index}`);
      const isSmall = JSON.stringify(schema).length < 200;
      const properties = names.map((name) => [name, isSmall ? structuredClone(schema) : schema]);
      return {
        schema: { type: "object", properties: Object.fromEntries(properties) },
        values: fc.dictionary(fc.constantFrom(...names), values, {
          maxKeys: 3,
          noNullPrototype: true,
        }),
      };
    }),
    fc.tuple(oddKey, tie("typed"), fc.boolean()).map(([key, { schema, values }, isRequired]) => ({
      schema: {
        properties: Object.fromEntries([[key, schema]]),
        required: isRequired ? [key] : [],
      },
      values: fc
        .array(values, { minLength: Number(isRequired), maxLength: 1 })
        .map((items) => Object.fromEntries(items.map((item) => [key, item]))),
    })),
  ),
}));

const $defs = { Chain: { type: "array", items: { $ref: "#/$defs/Chain" } } };
const pairs = typed.chain(({ schema, values }) =>
  fc.tuple(fc.constant({ ...schema, $defs }), values),
);

test.each([undefined, ...TARGET_NAMES])(
  "for the target %s, any rewrite keeps the rules, and decode undoes encode",
  (target) => {
    fc.assert(
      fc.property(pairs, ([schema, value]) => void thereAndBack(schema, value, target)),
      { numRuns: 100 },
    );
  },
);

test("a record over an enum has no further entries", () => {
  const { schema } = toStrict(z.toJSONSchema(z.record(z.enum(["a", "b"]), z.number())));
  expect(Object.keys(schema.properties)).toEqual(["a", "b"]);
});

test("another file's anchor is refused", () => {
  expect(() => toStrict({ $ref: "other.json#a", $defs: { a: { $anchor: "a" } } })).toThrow("$ref");
});

const notesOf = (schema) => toStrict(schema).notes.map(({ change, lossy }) => [change, lossy]);

test.each([
  ["a box", { properties: { a: { type: ["string", "null"] } } }, '{ "value": … }', false],
  ["a rounded integer", closed({ a: { type: "integer", maximum: 2 ** 63 } }), "2^53", true],
  ["a discriminated union", z.toJSONSchema(Pet), "oneOf", false],
  ["a union that overlaps", { oneOf: [STRING, { ...STRING, minLength: 1 }] }, "oneOf", true],
])("%s is noted", (_, schema, words, isLossy) => {
  expect(notesOf(schema)).toContainEqual([expect.stringContaining(words), isLossy]);
});

test("a long allOf is merged, unless each part speaks of the names of all the others", () => {
  const parts = (more) =>
    Array.from({ length: 2000 }, (_, n) => ({ properties: { [`p${n}`]: STRING }, ...more }));
  expect(Object.keys(toStrict({ allOf: parts() }).schema.properties)).toHaveLength(2000);
  expect(() => toStrict({ allOf: parts({ additionalProperties: STRING }) })).toThrow("too much");
});

test.each([
  ["https://ko.wikipedia.org/wiki/서울", true],
  ["https://bücher.example/?q=1914–1918", true],
  ["https://example.com/a®", false],
  ["https://example.com/a\u00a0b", false],
  ["https://example.com/\ud800", false],
  ["서울", false],
])("after a rewrite of z.url(), %j is a link: %s", (link, isLink) => {
  const { schema } = toStrict(z.object({ link: z.url() }));
  expect(compileValidator(schema)({ link }).length === 0).toBe(isLink);
});
