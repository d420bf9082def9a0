import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { closed, STRING } from "#test/schemas.js";
import { typeErrorsOf } from "#test/type-errors.js";
import { nested, oddJson } from "#test/values.js";
import { SchemaError, toStrict } from "../index.js";
import { TARGET_NAMES } from "../targets/targets.js";

const Review = z.object({
  score: z.int().max(5).default(3),
  title: z
    .string()
    .refine(async (text) => text !== "SECRET", { error: ({ input }) => `${input}?` }),
  extra: z.record(z.string(), z.unknown()).optional(),
});
const placesOf = ({ violations }) => violations.map(({ rule, path }) => `${rule} ${path}`);

test.each([undefined, ...TARGET_NAMES])(
  "zod has the last word for the target %s",
  async (target) => {
    const { encode, parse } = toStrict(Review, { target });
    const good = await parse(encode({ title: "a", extra: { b: [1] } }));
    expect(good).toEqual({ value: { score: 3, title: "a", extra: { b: [1] } } });

    const bad = await parse(encode({ score: 9, title: "SECRET" }));
    expect(placesOf(bad)).toEqual(["too_big #/score", "custom #/title"]);
    expect(JSON.stringify(bad)).not.toContain("SECRET");
  },
);

const typeErrorsAfter = (call) =>
  typeErrorsOf(
    `import { expectTypeOf } from "vitest";
    import * as z from "zod";
    import { toStrict } from "../../dist/index.js";

    const Review = z.object({ score: z.int().default(3) });
    const { value } = await ${call}.parse({});
    expectTypeOf(value).toEqualTypeOf<{ score: number } | undefined>();`,
    import.meta.dirname,
  );

test("a parsed value has the type that is given for it", () => {
  expect(typeErrorsAfter("toStrict<z.output<typeof Review>>(Review)")).toBe("");
});

test("a parsed value has the type of the schema's output", () => {
  expect(typeErrorsAfter("toStrict(Review)")).toBe("");
});

test.each([
  [
    "a dropped constraint",
    { type: "array", items: STRING, uniqueItems: true },
    ["a", "a"],
    "uniqueItems #/a/1",
  ],
  ["broken JSON text", {}, "{", "invalid_answer #/a"],
  ["JSON text that is too deep", {}, JSON.stringify(nested(300, (one) => [one])), "too_large #"],
  ["an unusable pattern", { patternProperties: { "(": STRING } }, [], "not_a_schema #"],
])("%s is a violation", async (_, schema, a, place) => {
  expect(placesOf(await toStrict(closed({ a: schema })).parse({ a }))).toEqual([place]);
});

test("what z.toJSONSchema gave is read as JSON Schema", async () => {
  const { parse } = toStrict(z.toJSONSchema(z.object({ a: z.string().refine(() => false) })));
  expect(await parse({ a: "b" })).toEqual({ value: { a: "b" } });
});

test.each([
  ["a type that JSON lacks", z.object({ a: z.date() })],
  ["no converter", { "~standard": { validate: (value) => ({ value }) } }],
])("a Standard Schema with %s is refused", (_, schema) => {
  expect(() => toStrict(schema)).toThrow(expect.objectContaining({ code: "not_a_schema" }));
});

test.each(TARGET_NAMES)("decode for %s throws only SchemaError, whatever the answer", (target) => {
  const a = z.union([z.tuple([z.unknown()]), z.record(z.string(), z.int()), z.array(Review)]);
  const { decode } = toStrict(z.object({ a: a.nullish() }), { target });
  const answers = fc.tuple(fc.constantFrom("value", "option", "option_2", "item_0"), oddJson);
  const isHandled = (answer) => {
    try {
      return decode(answer) !== undefined;
    } catch (error) {
      return error instanceof SchemaError;
    }
  };
  fc.assert(fc.property(answers, ([key, a]) => [a, { a }, { a: { [key]: a } }].every(isHandled)));
});
