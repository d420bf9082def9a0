import { readdirSync, readFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { folder } from "#test/folder";
import { writeAtomically } from "./write-atomically.js";

vi.mock("node:fs/promises", async (original) => {
  const real = await original();
  return { ...real, rename: vi.fn(real.rename) };
});

test.each([
  ["win32", "EPERM", "new"],
  ["win32", "ENOSPC", "old"],
  ["linux", "EPERM", "old"],
])("on %s, one %s leaves the %s text and no other file", async (platform, code, expected) => {
  const root = folder({ file: "old" });
  const spy = vi.spyOn(process, "platform", "get").mockReturnValue(platform);
  onTestFinished(() => spy.mockRestore());
  rename.mockRejectedValueOnce(Object.assign(new Error(code), { code }));
  const failure = await writeAtomically(join(root, "file"), "new").catch((error) => error.code);
  expect(failure).toBe(expected === "old" ? code : undefined);
  expect([readdirSync(root), readFileSync(join(root, "file"), "utf8")]).toEqual([
    ["file"],
    expected,
  ]);
});
