import fc from "fast-check";
import { expect, test } from "vitest";
import { findSensitive } from "./find-sensitive.js";
import { findShapes } from "./shapes/find-shapes.js";
import { Tally } from "./tally.js";

function shown(text, spans = findSensitive(text)) {
  return spans.reduceRight(
    (result, { start, end, kind }) => `${result.slice(0, start)}<${kind}>${result.slice(end)}`,
    text,
  );
}

test.each([
  ['{"password": "a\\"b", "port": 80.0}', '{"password": "<secret>", "port": 80.0}'],
  ['{"Email": "ada@example.com"}', '{"Email": "<email>"}'],
  ['{"contact_email": "to ada@example.com"}', '{"contact_email": "<contact_email>"}'],
  ['{"e-mail": "none"}', '{"e-mail": "<e_mail>"}'],
  ['{"phone": 12345 // home\n}', '{"phone": <phone> // home\n}'],
  ['{"phone": [1, "x", "", null, true]}', '{"phone": [<phone>, "<phone>", "", null, true]}'],
  ['{"address": {"city": "Ely", "pin": 1}}', '{"address": {"city": "<city>", "pin": <secret>}}'],
  ['{"credentials": {"email": "x"}}', '{"credentials": {"email": "<secret>"}}'],
  ['[{"value": "x", "name": "API_KEY"}]', '[{"value": "<secret>", "name": "API_KEY"}]'],
  ['{"data": {"a": "x"}, "kind": "Secret"}', '{"data": {"a": "<secret>"}, "kind": "Secret"}'],
  ['{"phone": "a"}\r\n{"phone": "b', '{"phone": "<phone>"}\r\n{"phone": "<phone>'],
  ['{"body": "{\\"phone\\": \\"a\\"}"}', '{"body": "{\\"phone\\": \\"<phone>\\"}"}'],
  ['{"p\\u0068one": "a"}', '{"p\\u0068one": "<phone>"}'],
  [
    '{"credit_card_4421486": {"brand": "visa", "phone": "a"}}',
    '{"credit_card_4421486": {"brand": "visa", "phone": "<phone>"}}',
  ],
  ['{"apiVersion":"v1","data":{"a":"x"},"ki', '{"apiVersion":"v1","data":{"a":"<secret>"},"ki'],
  ['[{"value":"x","na', '[{"value":"<secret>","na'],
  ["ask ada@example.com", "ask <email>"],
])("%s is shown as %s", (text, expected) => {
  expect(shown(text)).toBe(expected);
});

test.each([
  'send({ "token": token, "password": form.password })',
  '{"dependencies": {"cookie": "1.0.1", "jsonwebtoken": "*"}}',
  'const result = isOk ? "pass" : "fail";',
  '  "cookie": "^1.0.1",',
  '{"node_modules/cookie": {"version": "1.0.1"}}',
  '{"raw_text": "a long page", "password": ""}',
  `${"\x1b[32mok ".repeat(500)}{"a": 1}`,
  "[".repeat(5000),
])("text %# stays as it is", (text) => {
  expect(findSensitive(text)).toEqual([]);
});

test.each([
  ['{"phone": 12345}', 12345],
  ['{"phone": "12345"}', "12345"],
  ['{"phone": 12345678901234567890}', "12345678901234567890"],
  ['{"paid_with": 4111111111111111}', 4111111111111111],
  ['{"note": "ada\\u0040example.com"}', "ada@example.com"],
  ['{"password": "a\\\\nb"}', "a\\nb"],
])("the span in %s means %j", (text, value) => {
  expect(findSensitive(text)).toMatchObject([{ value }]);
});

test("masks alone see behind escapes, and judge no keys", () => {
  const text = String.raw`{"phone": "a", "b": "to\\nada\\u0040example.com"}`;
  expect(shown(text, findShapes(text))).toBe(String.raw`{"phone": "a", "b": "to\\n<email>"}`);
});

const nested = (text, levels) => (levels === 0 ? text : nested(JSON.stringify([text]), levels - 1));

test.each([
  ["brackets", `${"[".repeat(5000)}{"phone": "a"}`],
  ["strings", nested('{"phone": "a"}', 10)],
])("a text with too many %s shows nothing of what is too deep", (_, text) => {
  expect(shown(text)).toMatch(/^[^a-z]*<secret>[^a-z]*$/);
});

test("a search stops at the limit of its tally, which counts a value once", () => {
  const tally = new Tally(2);
  expect(findSensitive("a@example.com ".repeat(9), { tally: tally })).toHaveLength(9);
  expect(() => findSensitive('{"pin":1,"otp":2}', { tally: tally })).toThrow(
    /over 2 different values/,
  );
});

test("any string under a dropped key is one span, however deep in strings", () => {
  const values = fc.string({ minLength: 1, unit: fc.constantFrom(...'an"\\\n:,{]é') });
  const property = fc.property(values, fc.nat(3), (value, levels) => {
    const textWith = (phone) => nested(JSON.stringify({ id: 1, phone }), levels);
    expect(findSensitive(textWith(value))).toMatchObject([{ value }]);
    expect(shown(textWith(value))).toBe(textWith("<phone>"));
  });
  fc.assert(property, { numRuns: 500 });
});

test("a text of many windows and parts gives the spans that its pieces give", () => {
  const rowOf = (n) =>
    JSON.stringify({ value: `v${n}`, name: "password", note: `a\nu${n}@example.com` });
  const rows = Array.from({ length: 12_000 }, (_, n) => rowOf(n));
  const values = (text) => findSensitive(text).map(({ value }) => value);
  expect(values(`{"data":[${rows}]}`)).toEqual(rows.flatMap(values));
});
