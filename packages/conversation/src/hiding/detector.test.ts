import { expect, test } from "vitest";
import { createDetector } from "./detector.js";

test.each([
  ["base_salary", "pay"],
  ["baseSalary", "pay"],
  ["Salary (EUR)", "pay"],
  ["salaryman", undefined],
])("a label of the user's own makes %s a %s", (label, kind) => {
  const { kindUnder } = createDetector({ hide: [{ kind: "pay", labels: ["salary"] }] });
  expect(kindUnder?.(label)).toBe(kind);
});

test("a pattern is found behind escapes", () => {
  const { patternsIn } = createDetector({ hide: [{ kind: "order", pattern: /QX-\d{3}/ }] });
  expect(patternsIn("?a=QX%2D123&b")).toMatchObject([{ start: 3, end: 11, value: "QX-123" }]);
});

test("a value of one character is refused", () => {
  expect(() => createDetector({ hide: [{ kind: "grade", values: ["A"] }] })).toThrow(/two char/);
});

test.each(["2025550143", "202-555-0143"])("a known phone number is found as %s", (written) => {
  const { known } = createDetector({ hide: [{ kind: "phone", values: ["+1 202 555 0143"] }] });
  expect(known.find(written)).toMatchObject([{ start: 0, end: written.length }]);
});
