import fc from "fast-check";
import { expect, test } from "vitest";
import { createToolNamer } from "./tool-names.js";

test("a plain name stays readable", () => {
  expect(createToolNamer()("my-crm", "get_user")).toBe("my-crm__get_user");
});

test("names are accepted, distinct, and the same in any order", () => {
  const part = fc.oneof(
    fc.string({ unit: fc.constantFrom("a", "_", ".", "1", "값") }),
    fc.constant("a".repeat(70)),
  );
  const tools = fc.uniqueArray(fc.tuple(part, part), { selector: (pair) => JSON.stringify(pair) });
  const namesOf = (pairs, name = createToolNamer()) => pairs.map((pair) => name(...pair));
  fc.assert(
    fc.property(tools, (pairs) => {
      const names = namesOf(pairs);
      expect(names.filter((name) => !/^[A-Za-z][\w-]{0,47}$/.test(name))).toEqual([]);
      expect(new Set(names).size).toBe(pairs.length);
      expect(namesOf(pairs.toReversed()).toReversed()).toEqual(names);
    }),
  );
});
