import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

test.each([
  [" -12.50 ", -12.5],
  ["+1e3", 1000],
  ["0.00", 0],
  [" ", null],
  ["9007199254740993", "9007199254740993"],
])("%j", (text, value) => expect(parseText("number", text)).toBe(value));

test.each(["1,5", "1,234", "1 234", "0x10", "01234", "1e999", "1e-999", "NaN", "$5", "5%", "-"])(
  "%s is doubtful",
  (text) => expect(parseText("number", text)).toBeUndefined(),
);

test.each([
  ["decimal_point", "$1,250.50", 1250.5],
  ["decimal_comma", "1.250 €", 1250],
  ["decimal_comma", "1.25", undefined],
  ["number", "1.123456789012345678", "1.123456789012345678"],
] as const)("%s reads %s as %j", (form, text, value) => expect(parseText(form, text)).toBe(value));
