import fc from "fast-check";
import { expect, test } from "vitest";
import { parseText } from "./parse-text.js";

const fence = (body, language = "") => `\`\`\`${language}\n${body}\n\`\`\`\n`;
const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test.each([
  ["null", null],
  ['\uFEFF{"id":12345678901234567890}', { id: "12345678901234567890" }],
  [`${fence("run()", "js")}[1, 2, 3, 4]\n${fence("[5]", "json")}`, [5]],
  ['[INFO] [2025-01-02] See [1]: {"a":"]"} and {name}', { a: "]" }],
  ["[7]\nawait click({ name: 'Pay', at: [10, 20] })", [7]],
  ['See [1]. [{"a":1},{"a":', undefined],
  ['See [1]. [{"a":1},{"a":2},...]', undefined],
  ['1},{"a":2},{"a":3}]', undefined],
  ["{'a': [1, 2]}", undefined],
  ["[1e999]", ["1e999"]],
  ["No such order", undefined],
])("json: %j", (text, value) => expect(parseText("json", text)).toEqual(value));

test.each([
  ["", []],
  ['{\n"a": 1\n}{"a":2}\r\n\r\n"b c" 3', [{ a: 1 }, { a: 2 }, "b c", 3]],
  ["12345678901234567890\n", ["12345678901234567890"]],
  ['{"a":1}\n{"a":', undefined],
  ['{"a":1}\nDone', undefined],
])("jsonl: %j", (text, value) => expect(parseText("jsonl", text)).toEqual(value));

test("nesting is read to 256 levels", () => {
  for (const form of ["json", "yaml", "python"]) {
    expect(JSON.stringify(parseText(form, nested(256)))).toBe(nested(256));
    expect(parseText(form, nested(257))).toBeUndefined();
    expect(parseText(form, nested(50_000))).toBeUndefined();
  }
});

test("JSON in prose is read whole, and no part of it when it is cut off", () => {
  const documents = fc.array(fc.dictionary(fc.string(), fc.jsonValue()), { minLength: 1 });
  const property = fc.property(documents, fc.nat(), (rows, cut) => {
    const json = JSON.stringify(rows);
    expect(parseText("json", `Rows [1]: ${json} Done.`)).toEqual(parseText("json", json));
    const part = json.slice(0, 1 + (cut % (json.length - 1)));
    expect(parseText("json", `Rows [1]: ${part}`)).toBeUndefined();
  });
  fc.assert(property);
});
