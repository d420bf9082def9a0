import { expect, test } from "vitest";
import { contractFile } from "#test/documents";
import { checkContract } from "./index.js";
import { parsePolicy } from "./policy.js";

const LIST = "include: [id]\nlists:\n  - path: lines\n    output: lines\n";
const messagesOf = (yaml) => checkContract(contractFile(yaml), "c").map(({ message }) => message);

test.each([
  ['include: [id]\nsummary:\ntemplate: "{id}"', 2],
  [`${LIST}include: [sku]`, 4],
  [`${LIST}include:\n      - sku`, 4],
  [`${LIST}include:\n  - sku`, 4],
  [`${LIST}    include: [sku]\n# few\nmax_items: 2`, 4],
  ["include:\n  - source: id\nrequired: true", 4],
])("a key that lost its indentation is told so: %j", (yaml, spaces) => {
  expect(messagesOf(yaml)).toEqual([expect.stringContaining(`Indent it by ${spaces} more`)]);
});

test.each([
  ["include: [id]\ninclude: [sku]", "written twice"],
  ["parse:\n  note: json\nzzzz: json", "There is no key zzzz"],
  ["title: |\n  Orders\nzzzz: 1", "There is no key zzzz"],
])("a key that has no home further in is not: %j", (yaml, message) => {
  expect(messagesOf(yaml)).toEqual([expect.stringContaining(message)]);
});

test("a policy gets the same advice", () => {
  expect(() => parsePolicy("hide:\n  - kind: project\nvalues: [Kestrel]")).toThrow(
    "Indent it by 4",
  );
});
