import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "./index.js";

test.each([
  ["\uFEFF[9007199254740991, 9007199254740993]", [9007199254740991, "9007199254740993"]],
  ['{"a\\"":-12345678901234567890}', { 'a"': "-12345678901234567890" }],
  ['["\\\\", "12345678901234567890", 0.50000000000000000000]', ["\\", "12345678901234567890", 0.5]],
  ["[1e999, -1E+400,1e-999, 1e00999]", ["1e999", "-1E+400", "1e-999", "1e00999"]],
  ['[1e308, 5e-324, 0e999, "a 1e999 b"]', [1e308, 5e-324, 0, "a 1e999 b"]],
])("reads %s", (text, value) => expect(parseJson(text)).toEqual(value));

test.each(["", "{SECRET", "SECRET", "{12345678901234567890: 1}"])("refuses %j unquoted", (text) => {
  expect(() => parseJson(text)).toThrow(/^This is not JSON[a-zN\d:, ]*\.$/);
});

test("reads very deep JSON that holds a long integer", () => {
  const depth = 200_000;
  expect(parseJson(`${"[".repeat(depth)}12345678901234567890${"]".repeat(depth)}`)).toHaveLength(1);
});

test("a long integer keeps its digits beside any text", () => {
  fc.assert(
    fc.property(fc.string(), fc.bigInt({ min: 2n ** 53n }), (text, integer) => {
      expect(parseJson(`[${JSON.stringify(text)},${integer}]`)).toEqual([text, String(integer)]);
    }),
  );
});

test("a long integer is found wherever it stands", () => {
  for (let padding = 0; padding < 33; padding++) {
    expect(parseJson(`${" ".repeat(padding)}9007199254740993`)).toBe("9007199254740993");
  }
});
