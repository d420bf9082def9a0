import { expect, test } from "vitest";
import { parseText, readText } from "./parse-text.js";

const fence = (body, language = "") => `\`\`\`${language}\n${body}\n\`\`\`\n`;

test.each([
  ["csv", "id,n\na,b"],
  ["table", "id  n\na   b"],
  ["table", "| id | n |\n|-|-|\n| a | b |"],
  ["yaml", "- id: a\n  n: b"],
  ["jsonl", '{"id":"a","n":"b"}'],
])("%s is read in a fence", (form, body) => {
  const inProse = `Query, as run:\n${fence("select 1", "sql")}Rows:\n${fence(body)}That is all.`;
  const texts = [
    fence(body, form),
    fence(body, "output"),
    inProse,
    inProse.replaceAll("\n", "\r\n"),
  ];
  for (const text of texts) expect(parseText(form, text)).toEqual([{ id: "a", n: "b" }]);
});

test("a fence inside a value is part of it", () => {
  const note = `\n${fence("id,note\n9,x", "csv")}`;
  expect(parseText("csv", `id,note\n1,"${note}"`)).toEqual([{ id: "1", note }]);
  expect(parseText("yaml", "a: |\n  ```\n  b: 1\n  ```\n")).toEqual({ a: "```\nb: 1\n```\n" });
});

test.each([
  ["csv", "id,n\n1,2\nCANARY", /Row 2 has fewer cells/],
  ["csv", "CANARY,CANARY\n1,2", /same name/],
  ["csv", 'id,n\n1,"CANARY', /quote/],
  ["csv", "a,CANARY;c\n1,2;3", /delimiter/],
  ["csv", "CANARY, try later", /no rows|title/],
  ["csv", "```csv\nid,n\n1,CANARY", /never closed/],
  ["csv", fence("id,n\n1,CANARY").repeat(2), /several/],
  ["table", "| a | b |\n|-|-|\n| 1 | CANARY", /cut off/],
  ["jsonl", '{"a":1}\n{"CANARY":', /Value 2/],
  ["json", '{"CANARY":', /whole JSON/],
  ["yaml", "CANARY: 1\nCANARY: 2", /same key/],
  ["yaml", "a:\n\tb: CANARY", /tabs/],
  ["python", "['CANARY'", /Python/],
])("%s says why it cannot read %j", (form, text, expected) => {
  const { cause } = readText(form, text);
  expect(cause).toMatch(expected);
  expect(cause).not.toContain("CANARY");
});
