import { expect, test } from "vitest";
import { folder } from "#test/folder.js";
import { formatFile } from "#test/runs.js";
import { loadFormats } from "./formats.js";

const withProperty = (yaml) =>
  formatFile(`output_schema:
  name: note
  schema:
    type: object
    additionalProperties: false
    required: [a/b, "0"]
    properties:
${yaml.replace(/^/gm, "      ")}`);

// » stands where the issue must point.
test.each([
  ["a key with a slash", '"0": { type: string }\n»a/b: { type: object }'],
  ["a key that is a number", 'a/b: { type: string }\n»"0": { type: object }'],
  [
    "an item of a list",
    '"0": { type: string }\na/b:\n  anyOf:\n    - type: string\n    - »type: object',
  ],
])("a fault in a format's schema is located at %s", async (_, yaml) => {
  const marked = withProperty(yaml);
  const before = marked.slice(0, marked.indexOf("»")).split("\n");
  const root = folder({ "format__f.md": marked.replace("»", "") });
  await expect(loadFormats(root)).rejects.toMatchObject({
    issues: [
      {
        code: "additional_properties_false",
        line: before.length,
        column: before.at(-1).length + 1,
      },
    ],
  });
});
