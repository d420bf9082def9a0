import { expect, test } from "vitest";
import { factgate } from "#test/cli";
import { folder } from "#test/folder";

const line = (schema, outcome, size, rest = {}) =>
  JSON.stringify({ schema, outcome, chars_in: size, chars_out: 5, hidden: 1, drift: [], ...rest });
const cwd = () =>
  folder({
    "a.jsonl": `\uFEFF${line("mail.send", "refused", 0)}\r\n\r\n${line("mail.send", "facts", 9, { drift: [{}, {}] })}\r\n{"cut`,
    "b.jsonl": line("fs.read", "unmatched", 12_000),
  });

test("stats adds up each tool, the largest first, and says what it skipped", () => {
  expect(factgate("stats a.jsonl b.jsonl", { cwd: cwd() })).toMatchObject({
    status: 0,
    stderr: "factgate: Skipped 1 line without an event.\n",
    stdout: `tool       calls  chars_in  chars_out  hidden  refused  drift
fs.read        1    12,000          5       1        0      0
mail.send      2         9         10       2        1      1
`,
  });
});

test.each(["stats gone.jsonl", "gateway --config gone.jsonl"])("%s names the file", (command) => {
  expect(factgate(command, { cwd: cwd() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("gone.jsonl: There is no"),
  });
});
