import fc from "fast-check";
import { expect, test } from "vitest";
import { closed, MEDIA, places, STRING } from "#test/schemas.js";
import { frozen, jsonOf, nested, scalar } from "#test/values.js";
import { checkSchema, compileValidator } from "../index.js";
import { KEYWORDS } from "../keywords.js";

const ref = (name) => ({ $ref: `#/$defs/${name}` });
const many = (count, entry) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)));

test.each([
  ["names are not keywords", closed({ oneOf: { ...STRING, default: { not: 1 } } }), []],
  ["a list as root", [STRING], ["root_must_be_object #"]],
  ["siblings of $ref", closed({ a: { ...MEDIA, type: "array", minItems: "x" } }), []],
  [
    "an unusable value",
    closed({ "a/b": { ...STRING, pattern: "(" } }),
    ["unsupported_keyword #/properties/a~1b"],
  ],
  ["an escaped name", closed({ a: ref("x%20~1") }, { $defs: { "x /": STRING } }), []],
  [
    "an inherited name",
    closed({ a: ref("toString") }, { $defs: {} }),
    ["unsupported_ref #/properties/a"],
  ],
  [
    "a loop, but not the way into it",
    closed({ a: ref("A") }, { $defs: { A: ref("B"), B: { anyOf: [STRING, ref("B")] } } }),
    ["unsupported_ref #/$defs/B/anyOf/1"],
  ],
  ["5,001 properties", closed(many(5001, (n) => [n, STRING])), ["max_properties #"]],
  [
    "1,001 values",
    closed({ a: { type: "integer", enum: [...Array(1001).keys()] } }),
    ["max_enum_values #/properties/a"],
  ],
  [
    "50,000 levels",
    nested(50_000, (a) => closed({ a })),
    [`max_depth #${"/properties/a".repeat(11)}`, "max_string_length #"],
  ],
])("%s", (_, schema, expected) => expect(places(checkSchema(schema))).toEqual(expected));

test.each([
  ["root_must_be_object", { type: "string" }, { type: "object", additionalProperties: false }],
  ["not_an_object", { type: "array", items: true }, { type: "array", items: { type: "string" } }],
  ["missing_type", { enum: ["a"] }, { type: "string", enum: ["a"] }],
  ["unsupported_type", { type: "date" }, { type: "string", format: "date" }],
  ["unsupported_keyword", { type: "string", nullable: true }, { type: ["string", "null"] }],
  [
    "additional_properties_false",
    { type: "object" },
    { type: "object", additionalProperties: false },
  ],
  [
    "required_completeness",
    { type: "object", properties: { b: { type: "null" } }, additionalProperties: false },
    {
      type: "object",
      properties: { b: { type: "null" } },
      required: ["b"],
      additionalProperties: false,
    },
  ],
  ["missing_items", { type: "array" }, { type: "array", items: { type: "number" } }],
  ["unsupported_ref", { $ref: "#" }, { $ref: "SumeMediaFile#" }],
  ["invalid_defs", { type: "null", $defs: [] }, { type: "null", $defs: {} }],
])("%s refuses %j, and takes %j", (rule, wrong, right) => {
  const rulesOf = (node) => {
    const schema = rule === "root_must_be_object" ? node : closed({ a: node });
    return checkSchema(schema).map((violation) => violation.rule);
  };
  expect(rulesOf(wrong)).toContain(rule);
  expect(rulesOf(right)).toEqual([]);
});

test("no JSON value makes it throw, and whatever passes can be validated", () => {
  const key = fc.constantFrom(...KEYWORDS.keys(), "oneOf", "__proto__");
  const json = jsonOf(key, fc.oneof(scalar, fc.constantFrom("string", "object", "array", "#")));
  const typed = fc
    .dictionary(key, json, { maxKeys: 2 })
    .map((node) => closed({ a: { ...node, ...STRING } }));
  fc.assert(
    fc.property(fc.oneof(json, typed), json, (schema, a) => {
      const violations = checkSchema(frozen(schema));
      expect(violations.length > 0 ? violations : compileValidator(schema)({ a })).toBeInstanceOf(
        Array,
      );
    }),
    { numRuns: 2000 },
  );
});
