import { expect, test } from "vitest";
import { factgate } from "#test/cli";
import { folder } from "#test/folder";

const cwd = () =>
  folder({
    "policy.yaml": "hide: [{ kind: project, values: [Kestrel] }]\nlearn: [.env]",
    "bad.yaml": "hide:\n  - { kind: project, pattern: 'Kestrel(' }",
    ".env": "\uFEFF# local\r\n\r\nDB_PASSWORD=Fern-Gate-71\r\n",
    "out.txt": "Kestrel uses Fern-Gate-71\n",
    "a.bin": "Kestrel\0",
  });
const shown = (command, options) =>
  factgate(command, { cwd: cwd(), ...options }).stdout.replace(/~\w{6}/g, "");

test("a policy holds only where it is named", () => {
  expect(shown("scan --policy policy.yaml out.txt")).toBe("[project] uses [secret]\n");
  expect(shown("scan out.txt")).toBe("Kestrel uses Fern-Gate-71\n");
});

test("what one file hides is known in the next, and stdin is a file", () => {
  expect(shown("scan .env -", { input: "p Fern-Gate-71" })).toMatch(/==> - <==\np \[secret\]\n$/);
});

test("spans have lines and no values, and files that are not shown are named", () => {
  const { json, stderr, status } = factgate("scan --output json a.bin gone .env", { cwd: cwd() });
  expect(json()).toEqual([{ file: ".env", line: 3, kind: "secret", reason: expect.any(String) }]);
  expect(stderr).toMatch(/a\.bin is binary.*\n.*gone: There is no/);
  expect(status).toBe(2);
});

test("a broken policy stops the command, and its line is not quoted", () => {
  const { status, stdout, stderr } = factgate("scan --policy bad.yaml out.txt", { cwd: cwd() });
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toMatch(/bad\.yaml:2:\d+ invalid_pattern/);
  expect(stderr).not.toContain("Kestrel");
});
