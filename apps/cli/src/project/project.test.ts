import { spawnSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, factgate } from "#test/cli.js";
import { contractFile } from "#test/documents.js";
import { folder } from "#test/folder.js";

const workspace = (files = {}) =>
  folder({
    "okf/contract__a.md": contractFile(
      "schema: a\ninclude: [{source: id}]\nsummary: {template: 'n {id}'}",
    ),
    "a.json": '\uFEFF{"schema": "a",\r\n"id": 12345678901234567890, "other": "SECRET"}\r\n',
    "b.json": { schema: "b", note: "ada@example.com" },
    ...files,
  });

test("projects files, and says why one was unmatched", () => {
  const run = factgate("project a.json b.json", { cwd: workspace() });
  expect(run.json()).toMatchObject({
    matched: [{ contract: "contract__a", facts: { id: "12345678901234567890" } }],
    unmatched: [{ schema: "b", data: { note: "[email]" } }],
  });
  expect([run.status, run.stderr]).toEqual([0, expect.stringContaining("no contract has")]);
});

test.each([
  ["--output summary", "n 12345678901234567890\n"],
  ["--output prompt", '"display":{"id"'],
  ["--format toon", "matched[1]"],
])("%s", (flags, text) => {
  expect(factgate(`project a.json ${flags}`, { cwd: workspace() }).stdout).toContain(text);
});

test.each([
  ["missing.json", 2, "no such file"],
  ["text.json", 2, "not JSON"],
  ["latin.json", 2, "not UTF-8"],
  ["huge.json", 2, "256 MiB"],
  ["okf", 2, "is a folder"],
  ["a.json --contract text.json", 2, "front_matter"],
  ["a.json --contracts nowhere", 2, "no such file"],
  ["a.json --budget 3", 2, "Nothing fits"],
  ["a.json --budget x", 2, "whole number"],
  ["b.json --unmatched error", 1, "No contract"],
])("%s exits %i with one message", (args, status, message) => {
  const cwd = workspace({
    "text.json": "SECRET",
    "latin.json": Buffer.from('"é"', "latin1"),
    "huge.json": "",
  });
  truncateSync(join(cwd, "huge.json"), 2 ** 28 + 1);
  const run = factgate(`project ${args}`, { cwd });
  expect([run.status, run.stdout, run.stderr]).toEqual([
    status,
    "",
    expect.stringContaining(message),
  ]);
  expect(run.stderr).not.toMatch(/^\s+at /m);
});

test("a reply nested 200,000 deep is cut by every command", () => {
  const cwd = workspace({ "deep.json": `${'{"id":['.repeat(100_000)}${"]}".repeat(100_000)}` });
  for (const command of [
    "project deep.json",
    "project deep.json --schema a",
    "contract draft --sample deep.json",
    "contract preview --sample deep.json --contract okf/contract__a.md",
    "contract check --sample deep.json",
  ]) {
    expect([command, factgate(command, { cwd }).status]).toEqual([command, 0]);
  }
});

test("JSON Lines go on past bad lines", () => {
  const input = Buffer.from('{"id":1}\r\n\n{SECRET\n"\xe9"\n{"id":2}', "latin1");
  const run = factgate("project --jsonl --schema a", { cwd: workspace(), input });
  const lines = run.stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(
    lines.map(({ matched, error }) => matched?.[0].facts.id ?? `${error.code} ${error.line}`),
  ).toEqual([1, "invalid_json 3", "invalid_json 4", 2]);
  expect([run.status, run.stdout.includes("SECRET")]).toEqual([1, false]);
});

test("a closed pipe is no error", () => {
  const cwd = workspace({ "many.jsonl": '{"id":1}\n'.repeat(100_000) });
  const script = 'set -o pipefail; "$0" "$1" project many.jsonl --jsonl --schema a | head -1';
  const { status, stderr } = spawnSync("bash", ["-c", script, process.execPath, CLI], { cwd });
  expect([status, String(stderr)]).toEqual([0, ""]);
});

test("drift is said once on stderr, and fails only with --strict", () => {
  const cwd = folder({ "c.md": contractFile("include: [{source: id}]") });
  const run = (flag) =>
    factgate(`project --jsonl --contract c.md${flag}`, { cwd, input: '{"a":1}\n{"b":1}\n' });
  expect(run("")).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*c: no_facts.*\n$/),
  });
  expect(run(" --strict").status).toBe(1);
});
