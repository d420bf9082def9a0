import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

test.each([
  [
    "on: yes\nnull: ~\n1.10: 2.5\nat: 2025-01-02",
    { on: "yes", null: null, "1.10": 2.5, at: "2025-01-02" },
  ],
  [
    "[01234, 0x10, .inf, 1e999, 9007199254740993]",
    ["01234", "0x10", ".inf", "1e999", "9007199254740993"],
  ],
  ["[+4420794600, +1.5550100, -5]", ["+4420794600", "+1.5550100", -5]],
  ["---\na: 1\n---\na: 2\n---\n", [{ a: 1 }, { a: 2 }]],
  ["a: &x {b: 1, c: 2}\nd: {b: 3, <<: *x}", { a: { b: 1, c: 2 }, d: { b: 3, c: 2 } }],
  ["__proto__: {a: 1}", JSON.parse('{"__proto__":{"a":1}}')],
  ["a: &x [*x]", undefined],
  ["a: 1\na: 2", undefined],
  ["a: [1, 2", undefined],
  ["No such pod", undefined],
  ["", undefined],
])("%j", (text, value) => expect(parseText("yaml", text)).toEqual(value));

test("aliases that multiply are not read", () => {
  const levels = Array.from({ length: 40 }, (_, n) => `- &a${n + 1} [*a${n}, *a${n}]`);
  expect(parseText("yaml", ["- &a0 x", ...levels].join("\n"))).toBeUndefined();
});
