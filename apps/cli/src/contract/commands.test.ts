import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { factgate } from "#test/cli.js";
import { contractFile } from "#test/documents.js";
import { folder } from "#test/folder.js";

test("draft replaces a file only with --force, and only with a good draft", () => {
  const cwd = folder({ "s.json": { id: 1 }, "bad.json": "{", "c.md": "mine" });
  const draft = (args) => [
    factgate(`contract draft --out c.md --sample ${args}`, { cwd }).status,
    readFileSync(join(cwd, "c.md"), "utf8"),
  ];
  expect(draft("s.json")).toEqual([2, "mine"]);
  expect(draft("bad.json --force")).toEqual([2, "mine"]);
  expect(draft("s.json --force --out s.json")).toEqual([2, "mine"]);
  expect(draft("s.json --force")).toEqual([0, expect.stringContaining("source: id")]);
});

test("preview warns, and a value cannot steer the terminal", () => {
  const cwd = folder({
    "c.md": contractFile("include: [{source: a}, {source: nmae}]\nsummary: {template: '{a}'}"),
    "s.json": { a: "\x1b[2J", name: 1 },
  });
  const { stdout } = factgate("okf contract preview --sample s.json --contract c.md", { cwd });
  expect(stdout).toMatch(/path_not_found: .* name\./);
  expect(stdout).not.toContain("\x1b");
});

test("check shows the line and marks the fault", () => {
  const cwd = folder({
    "okf/contract__a.md": contractFile("include:\n  - source: a\n    lable: x"),
  });
  const { status, stdout } = factgate("contract check", { cwd });
  expect(status).toBe(1);
  expect(stdout).toContain("okf/contract__a.md:5:5 error unknown_key");
  expect(stdout).toContain("  5 |     lable: x\n    |     ^\n");
});

test("warnings fail a check only with --strict", () => {
  const cwd = folder({ "okf/a.md": contractFile("") });
  const statuses = ["", " --strict"].map(
    (flag) => factgate(`contract check${flag}`, { cwd }).status,
  );
  expect(statuses).toEqual([0, 1]);
});

test.each(["", "project ", "contract draft ", "contract preview ", "contract check "])(
  "factgate %s--help shows an example",
  (command) => expect(factgate(`${command}--help`).stdout).toContain("$ factgate"),
);

test("a strict check fails on a folder without contracts", () => {
  expect(factgate("contract check --strict", { cwd: folder() }).status).toBe(1);
});

test("recordings become one draft for each tool, and replace none", () => {
  const cwd = folder({
    "seen/a%2Fb.1.json": { x: 1 },
    "seen/a%2Fb.2.json": { x: 1, y: 1 },
    "seen/0-damaged.1.json": "{",
    "seen/done.1.json": { x: 1 },
    "okf/contract__reviewed.md": "---\ntype: contract\nschema: done\ninclude: [x]\n---\n",
  });
  expect(factgate("contract draft --recorded seen --out-dir okf", { cwd }).stderr).toContain(
    "Kept",
  );
  const { matched } = factgate("project - --schema a/b", { cwd, input: '{"x":1,"y":2}' }).json();
  expect(matched[0].facts).toEqual({ x: 1, y: 2 });
  const checked = factgate("contract check --strict --sample seen/a%2Fb.1.json seen/a%2Fb.2.json", {
    cwd,
  });
  expect(checked.status).toBe(0);
  expect(factgate("contract types --sample seen/done.1.json", { cwd }).stdout).toContain(
    '"x"?: string | number | boolean |',
  );
  expect(factgate("contract lock --check", { cwd }).status).toBe(1);
});

const TITLE = contractFile(
  "schema: a.v1\ninclude:\n  - {source: title, required: true}\n  - source: n",
);

test("check reports the drift of each sample, in its place, and what is sensitive", () => {
  const cwd = folder({
    "okf/contract__a.md": TITLE,
    "okf/contract__b.md": contractFile("schema: b\ninclude: [{source: email}]"),
    "a.v1.old.json": { title: "t", n: 1 },
    "a.v1.new.json": { name: "t", n: 1 },
    "anyones.json": { title: "t", email: "e" },
  });
  const samples = "--sample a.v1.old.json a.v1.new.json anyones.json";
  expect(
    factgate(`contract check --output json ${samples}`, { cwd }).json().warnings,
  ).toMatchObject([
    { code: "sensitive_include", file: "okf/contract__b.md", path: "include[0].source" },
    { code: "missing_required", line: 5, message: expect.stringContaining("a.v1.new.json") },
  ]);
});

test("test holds samples to their facts, and repeats no value", () => {
  const cwd = folder({ "okf/contract__a.md": TITLE, "s/a.v1.one.json": { title: "OLD", n: [1] } });
  const run = (flag = "") => factgate(`contract test --samples s${flag}`, { cwd });
  expect(run()).toMatchObject({ status: 1, stdout: expect.stringContaining("--update") });
  expect([run(" --update").status, run().status]).toEqual([0, 0]);

  writeFileSync(join(cwd, "s/a.v1.one.json"), '{"title":"NEW","n":[]}');
  expect(run()).toMatchObject({
    status: 1,
    stdout: `FAIL a.v1.one.json
     title has another value
     n has a length of 0, not 1
1 sample, 1 failed.
`,
  });
});

test.each([
  ["a.v1.prose.txt", "Sent.", "not_parsed"],
  ["a.v1.broken.json", "{", "not JSON"],
  ["a.v1.gone.json.facts", "{}", "no such file"],
  ["other.one.json", "{}", "No contract covers other"],
  ["reply.json", "{}", "Name it"],
])("test fails on %s, even with --update", (name, content, cause) => {
  const cwd = folder({ "okf/contract__a.md": TITLE, [`s/${name}`]: content });
  expect(factgate("contract test --samples s --update", { cwd })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(cause),
  });
});

test("samples of unrelated shapes get no draft", () => {
  const cwd = folder({ "db.query.1.json": '[{"plan":"a"}]', "db.query.2.json": '[{"total":5}]' });
  const stderr = expect.stringContaining("better left without a contract");
  const draft = (flags) => factgate(`contract draft ${flags}`, { cwd });
  expect(draft("--sample db.query.1.json db.query.2.json")).toMatchObject({ status: 1, stderr });
  expect(draft("--recorded . --out-dir out")).toMatchObject({ status: 0, stderr });
  expect(existsSync(join(cwd, "out"))).toBe(false);
});
