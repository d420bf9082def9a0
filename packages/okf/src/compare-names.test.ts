import fc from "fast-check";
import { expect, test } from "vitest";
import { compareNames } from "./compare-names.js";

test("names are ordered as their UTF-8 bytes are", () => {
  const name = fc.string({
    unit: fc.constantFrom("a", "\0", "한", "ｚ", "😀", "😁"),
    maxLength: 3,
  });
  fc.assert(
    fc.property(name, name, (a, b) => {
      expect(compareNames(a, b)).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
    }),
  );
});
