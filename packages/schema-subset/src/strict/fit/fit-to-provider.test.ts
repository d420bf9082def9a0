import { expect, test } from "vitest";
import * as z from "zod";
import { closed, MEDIA, STRING } from "#test/schemas.js";
import { toStrict } from "../../index.js";
import { TARGET_NAMES } from "../../targets/targets.js";

const many = (stem, count, schema) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${stem}${n}`, { ...schema }]));
const EITHER = { type: ["string", "number"] };

test.each([
  ["openai", z.url(), { description: expect.stringContaining('"format":"uri"') }],
  ["anthropic", z.int().min(1), { description: 'It must also satisfy {"minimum":1}.' }],
  [
    "anthropic",
    z.array(z.string()).min(3),
    { minItems: 1, description: expect.stringContaining("3") },
  ],
  ["gemini", z.int().positive(), { minimum: 1 }],
  ["gemini", z.literal("cat"), { enum: ["cat"] }],
  [
    "gemini",
    z.string().regex(/^a/).describe("A code."),
    { description: expect.stringMatching(/^A code.\n.*\^a/) },
  ],
])("for %s, what is left out is said (%#)", (target, a, expected) => {
  expect(toStrict(z.object({ a }), { target }).schema.properties.a).toMatchObject(expected);
});

test.each([
  ["openai", { a: null }],
  ["anthropic", {}],
  ["gemini", {}],
])("%s sends an absent property as %j", (target, sent) => {
  expect(toStrict(z.object({ a: z.string().optional() }), { target }).encode({})).toEqual(sent);
});

test.each(TARGET_NAMES)("the media shape is written out for %s", (target) => {
  const { schema } = toStrict(closed({ a: MEDIA }), { target });
  expect(schema.properties.a.properties).toHaveProperty("duration_ms");
});

test("Anthropic's unions go to the schema's own, and then to optional properties", () => {
  const unions = many("u", 14, EITHER);
  const schema = { ...closed(unions), properties: { ...many("p", 28, STRING), ...unions } };
  const { encode, decode } = toStrict(schema, { target: "anthropic" });
  const sent = { p24: null, p25: null, p26: [], p27: ["a"], u13: 1 };
  expect(encode({ p27: "a", u13: 1 })).toEqual(sent);
  expect(decode(sent)).toEqual({ p27: "a", u13: 1 });
  expect(() => decode({ ...sent, p27: ["a", "b"] })).toThrow("at most one");
});

test("a surplus union becomes JSON text", () => {
  const { encode, notes } = toStrict(closed(many("u", 17, EITHER)), { target: "anthropic" });
  expect(encode({ u15: 1, u16: 1 })).toEqual({ u15: 1, u16: "1" });
  expect(notes.filter(({ lossy }) => lossy)).toMatchObject([{ path: "#/properties/u16" }]);
});

test.each([
  ["openai", { kids: [{ kids: [] }] }],
  ["anthropic", { kids: ['{"kids":[]}'] }],
  ["gemini", { kids: ['{"kids":[]}'] }],
])("%s sends a tree as %j", (target, sent) => {
  const tree = closed({ kids: { type: "array", items: { $ref: "#" } } });
  expect(toStrict(tree, { target }).encode({ kids: [{ kids: [] }] })).toEqual(sent);
});

test("what no rewrite can fit is refused", () => {
  expect(() => toStrict(closed(many("p", 5001, STRING)), { target: "openai" })).toThrow(
    expect.objectContaining({ code: "too_large" }),
  );
});
