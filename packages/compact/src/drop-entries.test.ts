import fc from "fast-check";
import { expect, test } from "vitest";
import { compact } from "./compact.js";

const filtered = (text) => compact(text, { maxStringLength: Infinity }).value;

test.each([
  ['\uFEFF {"id": 12345678901234567890, "password": "x"}', '\uFEFF {"id": 12345678901234567890}'],
  ['{"pass\\u0077ord":{"a":[1]},"n":1.0e2}', '{"n":1.0e2}'],
  ['{"a":{"password":"x"},"a":1}', '{"a":1}'],
  ['{"value":"x","name":"Cookie"}', '{"name":"Cookie"}'],
  ['{"a":1,"token":"x"}\n{"a":2,"token":"y"}', '{"a":1}\n{"a":2}'],
  ['Request failed: {"password":"x"}', "Request failed: {}"],
  ['{"a":1,"password":"x', '{"a":1'],
  ['5" disk {"password":"x","a":1}', '5" disk {"a":1}'],
  ['{"b":"{\\"password\\":1,\\"a\\":2}"}', '{"b":"{\\"a\\":2}"}'],
  ['got {\\"a\\":2,\\"password\\":1}', 'got {\\"a\\":2}'],
  ['Field "email": is required', 'Field "email": is required'],
])("filters %s", (text, expected) => expect(filtered(text)).toBe(expected));

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.string({ unit: fc.constantFrom(...'a"\\{}[], \n') }),
    fc.integer(),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "password", ":", '"', ""), tie("value")),
  ),
}));

test("JSON text loses what its value loses", () => {
  fc.assert(
    fc.property(value, fc.nat(2), (data, indent) => {
      expect(JSON.parse(filtered(JSON.stringify(data, null, indent)))).toEqual(compact(data).value);
    }),
    { numRuns: 1000 },
  );
});

test("neither the prose before JSON nor a cut lets a dropped value through", () => {
  const prose = fc.string({ unit: fc.constantFrom(...'a"{}[],: \n') });
  fc.assert(
    fc.property(prose, value, fc.nat(8), (before, data, cut) => {
      const text = before + JSON.stringify({ first: 1, data, password: "CANARY" });
      expect(filtered(text.slice(0, text.length - cut))).not.toContain("C");
    }),
    { numRuns: 3000 },
  );
});

test("a Secret loses its data, as a value and as text", () => {
  const secret = { data: { a: "eA==" }, kind: "Secret" };
  expect(compact([secret, JSON.stringify(secret)]).value).toEqual([
    { kind: "Secret" },
    '{"kind":"Secret"}',
  ]);
});
