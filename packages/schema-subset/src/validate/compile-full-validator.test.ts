import { expect, test } from "vitest";
import { compileFullValidator } from "./compile-full-validator.js";

const DRAFT_4 = "http://json-schema.org/draft-04/schema#";
const DRAFT_7 = "http://json-schema.org/draft-07/schema#";
const text = { type: "string" };

test.each([
  [{ $schema: DRAFT_4, minimum: 1, exclusiveMinimum: true }, 2, 1, "minimum #"],
  [{ minimum: 1, exclusiveMinimum: true }, 2, 1, "exclusiveMinimum #"],
  [{ $schema: DRAFT_7, dependencies: { a: ["b"] } }, { b: 1 }, { a: 1 }, "dependentRequired #"],
  [{ items: [text] }, ["a", 1], [1], "type #/0"],
  [{ $ref: "#/$defs/a", maxLength: 1, $defs: { a: text } }, "a", "SECRET", "maxLength #"],
  [{ unevaluatedProperties: false }, {}, { a: 1 }, "unevaluatedProperties #/a"],
  [{ uniqueItems: true }, [1, 2], [1, 1], "uniqueItems #/1"],
  [{ oneOf: [text, { maxLength: 9 }] }, 1, "SECRET", "oneOf #"],
  [{ ...text, enum: ["a"], nullable: true }, null, "SECRET", "enum #"],
  [{ $ref: "#/$defs/a", nullable: true, $defs: { a: text } }, null, 1, "type #"],
  [{ properties: { nullable: text } }, {}, { nullable: 1 }, "type #/nullable"],
  [{ pattern: "^a\\-b$" }, "a-b", "SECRET", "pattern #"],
  [{ format: "uri" }, "https://ko.wikipedia.org/wiki/서울", "SECRET", "format #"],
  [{ ...text, format: "colour", unheardOf: 1 }, "a", 1, "type #"],
  [{ additionalProperties: false }, {}, { _id: 1 }, "not #/_id"],
  [{ additionalProperties: text }, {}, { "a/b~": 1 }, "type #/a~1b~0"],
  [{ required: ["a"] }, { a: 1 }, {}, "required #"],
  [
    {
      $schema: DRAFT_4,
      items: { $ref: "#/definitions/urn:a b" },
      definitions: { "urn:a b": text },
    },
    ["a"],
    [1],
    "type #/0",
  ],
  [
    { $id: "https://example.com/a", items: { $ref: "#/components/a" }, components: { a: text } },
    ["a"],
    [1],
    "type #/0",
  ],
  [{ items: { $ref: "SumeMediaFile#" } }, [], ["SECRET"], "type #/0"],
  [{ items: { $ref: "https://example.com/a.json" } }, [], [1], "validation_failed #"],
])("%j takes %j and refuses %j", (schema, good, bad, place) => {
  const validate = compileFullValidator(schema);
  expect(validate(good)).toEqual([]);
  expect(validate(bad).map(({ rule, path }) => `${rule} ${path}`)).toEqual([place]);
  expect(validate(bad)[0].message).not.toContain("SECRET");
});

test("a schema that never ends refuses every value", () => {
  expect(compileFullValidator({ $ref: "#" })(1)).toMatchObject([{ rule: "validation_failed" }]);
});
