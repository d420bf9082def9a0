import fc from "fast-check";
import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

const MOMENT = "datetime.datetime(2025, 1, 2, 0, 0, tzinfo=datetime.timezone.utc)";

test.each([
  ["[(1,), (), (2), {3}, {}]", [[1], [], 2, [3], {}]],
  ["{1: -2.5e-07, None: 9007199254740993}", { 1: -2.5e-7, None: "9007199254740993" }],
  [String.raw`['\x41\n\'\U0001f600', b'\x00', nan]`, ["A\n'😀", "b'\\x00'", "nan"]],
  [`[UUID('a1'), ${MOMENT}, timedelta(days=1)]`, ["a1", MOMENT, "timedelta(days=1)"]],
  ["[<State.PAID: '>'>]", ["<State.PAID: '>'>"]],
  ["{'__proto__': {'a': 1}}", JSON.parse('{"__proto__":{"a":1}}')],
  ["{1: 'a', '1': 'b'}", undefined],
  ["{1: 2, 3}", undefined],
  ["[1, ...]", undefined],
  ["[01234]", undefined],
  ["[1] + [2]", undefined],
  ["Error", undefined],
])("%s", (text, value) => expect(parseText("python", text)).toEqual(value));

function repr(value) {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value !== "object") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(repr).join(", ")}]`;
  return `{${Object.entries(value).map((pair) => pair.map(repr).join(": "))}}`;
}

test("a repr is read as its JSON is, and not at all when it is cut off", () => {
  const property = fc.property(fc.array(fc.jsonValue()), fc.nat(), (value, cut) => {
    const text = repr(value);
    expect(parseText("python", text)).toEqual(parseText("json", JSON.stringify(value)));
    expect(parseText("python", text.slice(0, cut % text.length))).toBeUndefined();
  });
  fc.assert(property);
});
