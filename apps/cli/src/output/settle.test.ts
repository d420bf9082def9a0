import { expect, test } from "vitest";
import { factgate } from "#test/cli.js";
import { folder } from "#test/folder.js";
import { closed, STRING } from "#test/schemas.js";

const LONG = "1234567890123456789";
const request = {
  input: { id: "NUMBER" },
  output_schema: { name: "order", schema: closed({ id: STRING }) },
  seen_in: { id: "input" },
};

function settle(id) {
  const run = JSON.stringify({ request, artifacts: [], submitted: { id } });
  const cwd = folder({ "run.json": run.replaceAll('"NUMBER"', LONG) });
  return factgate("output settle run.json --output json", { cwd });
}

test("a long id in the input keeps its digits", () => {
  expect(JSON.parse(settle(LONG).stdout).output).toEqual({ id: LONG });
  expect(JSON.parse(settle("1234567890123456800").stdout).output).toBeNull();
});

test("a long number in the output is refused", () => {
  const { status, stdout, stderr } = settle("NUMBER");
  expect([status, stdout + stderr]).toEqual([2, expect.stringContaining("would lose digits")]);
});
