import fc from "fast-check";
import { expect, test } from "vitest";
import { parseExact, stringifyExact, withDigitsAsText, withNearestNumbers } from "./exact-json.js";

const LONG = "1234567890123456789";

test("a long number keeps its digits", () => {
  const json = `{"id":${LONG},"rate":0.10000000000000000001,"text":"${LONG}"}`;
  expect(stringifyExact(parseExact(json))).toBe(json);
  expect(withNearestNumbers(parseExact(`[${LONG}]`))).toEqual([Number(LONG)]);
  expect(withDigitsAsText(parseExact(`[${LONG}]`))).toEqual([LONG]);
});

test("a number that became a handle loses its mark", () => {
  const [marked] = parseExact(`[${LONG}]`);
  expect(stringifyExact([marked.replace(LONG, "[card~k3x9q2]")])).toBe('["[card~k3x9q2]"]');
});

test("noncharacters in data pass unchanged, and never act as a mark", () => {
  const unit = fc.constantFrom("\ufdd0\ufdef", "\ufdd0", "\ufdef", LONG, "ada@", '"', "\\");
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const quoted = JSON.stringify(text);
      const json = `[${quoted},{${quoted}:${LONG}}]`;
      const parsed = parseExact(json);
      expect(stringifyExact(parsed)).toBe(json);
      expect(withDigitsAsText(parsed)).toEqual([text, { [text]: LONG }]);
      expect(stringifyExact(text)).toBe(quoted);
    }),
  );
});
