import { expect, test } from "vitest";
import { closed, MEDIA, STRING } from "#test/schemas.js";
import { nested } from "#test/values.js";
import { checkSchema, toStrict } from "../index.js";
import { TARGET_NAMES } from "../targets/targets.js";

const holding = (a) => closed({ a });
const many = (count, schema) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`p${n}`, { ...schema }]));
const optional = (properties) => ({ ...closed(properties), required: [] });
const words = (count, length) =>
  Array.from({ length: count }, (_, n) => `${n}`.padEnd(length, "x"));
const KEYWORD = "unsupported_keyword";

// The rule that OpenAI, Anthropic and Gemini each would refuse it under.
test.each([
  ["an optional property", optional({ a: STRING }), "required_completeness", "", ""],
  [
    "25 of them",
    optional(many(25, STRING)),
    "required_completeness",
    "max_optional_properties",
    "",
  ],
  ["an open object", { type: "object" }, ...Array(2).fill("additional_properties_false"), ""],
  ["16 unions", closed(many(16, { type: ["string", "null"] })), "", "", ""],
  ["17 unions", closed(many(17, { type: ["string", "null"] })), "", "max_unions", ""],
  [
    "a nullable list",
    holding({ type: ["array", "null"], items: STRING }),
    "",
    "unsupported_union",
    "",
  ],
  ["recursion", holding({ $ref: "#" }), "", "unsupported_ref", "unsupported_ref"],
  [
    "optional recursion",
    optional({ a: { $ref: "#" } }),
    "required_completeness",
    "unsupported_ref",
    "",
  ],
  ["the media shape", holding(MEDIA), ...Array(3).fill("unsupported_ref")],
  [
    "words beside $ref",
    { ...holding({ $ref: "#/$defs/a", description: "b" }), $defs: { a: STRING } },
    KEYWORD,
    "",
    KEYWORD,
  ],
  ["const", holding({ ...STRING, const: "a" }), "", "", KEYWORD],
  ["a quote in an enum", holding({ ...STRING, enum: ['"'] }), KEYWORD, "", ""],
  ["a boolean in an enum", holding({ type: "boolean", enum: [true] }), "", "", KEYWORD],
  ["a long enum", holding({ ...STRING, enum: words(251, 60) }), KEYWORD, "", ""],
  [
    "1,200 enum values",
    closed(many(6, { ...STRING, enum: words(200, 1) })),
    "max_enum_values",
    "",
    "",
  ],
  ["look-around", holding({ ...STRING, pattern: "(?=a)" }), KEYWORD, KEYWORD, KEYWORD],
  ["a word boundary", holding({ ...STRING, pattern: "\\ba" }), "", KEYWORD, KEYWORD],
  ["an escaped backslash", holding({ ...STRING, pattern: "\\\\b" }), "", "", KEYWORD],
  ["minLength", holding({ ...STRING, minLength: 1 }), KEYWORD, KEYWORD, KEYWORD],
  ["minimum", holding({ type: "number", minimum: 1 }), "", KEYWORD, ""],
  ["multipleOf", holding({ type: "number", multipleOf: 2 }), "", KEYWORD, KEYWORD],
  ["minItems of 2", holding({ type: "array", items: STRING, minItems: 2 }), "", KEYWORD, ""],
  ["the format uri", holding({ ...STRING, format: "uri" }), KEYWORD, "", KEYWORD],
  ["12 levels", nested(12, (a) => holding(a?.type ? a : STRING)), "max_depth", "", ""],
])("%s is judged by each target, and rewritten for it", (_, schema, ...rules) => {
  const rulesBroken = (one, target) =>
    [...new Set(checkSchema(one, { target }).map(({ rule }) => rule))].join();
  expect(TARGET_NAMES.map((target) => rulesBroken(schema, target))).toEqual(rules);
  for (const target of TARGET_NAMES) {
    expect(rulesBroken(toStrict(schema, { target }).schema, target)).toBe("");
  }
});

test("an unknown target is refused", () => {
  expect(() => checkSchema({}, { target: "other" })).toThrow("openai, anthropic, gemini");
  expect(() => toStrict({}, { target: "other" })).toThrow(TypeError);
});
