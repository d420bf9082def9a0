import fc from "fast-check";
import { expect, test } from "vitest";
import { faultIn } from "./json-fault.js";

// ‸ stands before the character that is to be marked.
test.each([
  ['{\n"a": ‸1\n"b": 2\n}', "comma is missing"],
  ['{"a":1,"b":[1,2‸]"c":3}', "comma is missing"],
  ['{"a":1‸,}', "one too many"],
  ['{"a":[1‸,', "cut off"],
  ['{"a‸" 1}', "colon is missing"],
  ['{"a":[1‸}', "does not match"],
  ['{"a":‸1', "closing } is missing"],
  ["{‸a:1}", "key must be in double quotes"],
  ["{\"a\":‸'b'}", "straight double quotes"],
  ['{"a":‸“b”}', "straight double quotes"],
  ['{"a":‸True}', "no value"],
  ['{"a":‸007}', "cannot start with 0"],
  ['{"a":"C:‸\\Users"}', "backslash"],
  ['{"a":‸"b\n}', "no closing quote"],
  ['{"a":1 ‸// why\n}', "no comments"],
  ['{"a":‸\u00a01}', "invisible"],
  ["{}\n‸{}", "more after the end"],
])("%j: %s", (marked, cause) => {
  expect(faultIn(marked.replace("‸", ""))).toEqual({
    offset: marked.indexOf("‸"),
    cause: expect.stringContaining(cause),
  });
});

test("any slip is explained, on a character of the text", () => {
  const slip = fc.constantFrom("", ...'{}[],:"\\ \n0a');
  fc.assert(
    fc.property(fc.json(), fc.nat(), slip, (json, place, typed) => {
      const at = place % json.length;
      const text = `[${json.slice(0, at)}${typed}${json.slice(at + 1)}]`;
      const fault = faultIn(text);
      fc.pre(fault !== undefined);
      expect(text[fault.offset]).toBeDefined();
      expect(fault.cause).not.toContain("too deeply");
    }),
  );
});
