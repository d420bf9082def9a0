import { expect, test } from "vitest";
import * as z from "zod";
import { mapping, parseDocument, table } from "./index.js";

const schema = table({
  name: z.string().optional(),
  map: mapping(z.string(), z.unknown()).optional(),
});
const read = (source) => parseDocument(source, "f.md", { schema });
const laughs = Array.from({ length: 30 }, (_, n) => `x-${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);

test.each([
  ["no front matter", "# Title", "front_matter 1"],
  ["code", "---JS\n{ name: process.exit() }\n---", "front_matter 1"],
  ["an unclosed fence", "\n---\nname: a\n", "front_matter 2"],
  ["a list", "---\n- a\n---", "front_matter 2"],
  ["a repeated key", "---\nname: a\nname: b\n---", "yaml_syntax 3"],
  ["a tab", "---\nmap:\n\ta: 1\n---", "yaml_syntax 3"],
  ["a cycle", "---\nmap: &m {a: *m}\n---", "yaml_syntax 2"],
  ["an alias bomb", `---\nx-0: &a0 1\n${laughs.join("\n")}\n---`, "yaml_syntax 17"],
  ["deep nesting", `---\nmap: ${"[".repeat(50_000)}\n---`, "too_large 1"],
])("refuses %s", (_, source, issue) => {
  expect(read(source).issues.map(({ code, line }) => `${code} ${line}`)[0]).toBe(issue);
});

test("suggests the nearest key", () => {
  expect(read("---\nnmae: a\n---").issues[0].message).toContain("Did you mean name?");
});

test("keeps numbers, odd keys and merged keys as written", () => {
  const { value, body } = read(
    "---\r\nx-base: &b {null: 1}\r\nname: 1.10\r\nmap: {<<: *b, __proto__: 2}\r\n---\r\nNote",
  );
  expect([value.name, [...value.map.keys()], body]).toEqual([
    "1.10",
    ["null", "__proto__"],
    "Note",
  ]);
});
