import { TARGET_NAMES } from "@factgate/schema-subset/internal";
import { expect, test } from "vitest";
import { factgate } from "#test/cli.js";
import { folder } from "#test/folder.js";

const files = {
  "s.yaml":
    "\uFEFFoutput_schema:\r\n  schema:\r\n    type: object\r\n    properties: {a: {type: string}}\r\n",
  "good.json": { a: null },
  "bad.json": { a: 1 },
  "tool.json": { name: "a", input_schema: { properties: { a: { type: "string", minLength: 1 } } } },
  "empty.json": {},
  "prose.txt": "hello",
};

test("check, rewrite and decode a schema inside a YAML request", () => {
  const cwd = folder(files);
  expect(factgate("schema check s.yaml --output json", { cwd }).json().violations).toHaveLength(2);
  expect(factgate("schema strict s.yaml --out t.json", { cwd }).stderr).toContain("nullable");
  expect(factgate("schema check t.json", { cwd }).status).toBe(0);
  expect(factgate("schema decode good.json --schema s.yaml", { cwd }).json()).toEqual({});
});

test("check, rewrite and decode a tool definition for a target", () => {
  const cwd = folder(files);
  const run = (command) => factgate(`schema ${command} --target anthropic`, { cwd });
  expect(run("check tool.json").stdout).toContain("minLength");
  expect(run("strict tool.json --out t.json").stderr).toContain("description");
  expect(run("check t.json").status).toBe(0);
  expect(run("decode empty.json --schema tool.json").json()).toEqual({});
});

test("--out - writes the rewrite to stdout", () => {
  const cwd = folder(files);
  const { stdout } = factgate("schema strict s.yaml --out -", { cwd });
  expect(stdout).toBe(factgate("schema strict s.yaml", { cwd }).stdout);
});

test("an unknown target is refused with the library's list", () => {
  const { status, stderr } = factgate("schema check s.yaml --target x", { cwd: folder(files) });
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${TARGET_NAMES.join(", ")}.`)]);
});

test.each([
  ["schema check s.yaml", 1],
  ["schema check prose.txt", 2],
  ["schema decode bad.json --schema s.yaml", 1],
  ["output settle bad.json", 2],
])("%s exits %i", (command, status) => {
  expect(factgate(command, { cwd: folder(files) }).status).toBe(status);
});
