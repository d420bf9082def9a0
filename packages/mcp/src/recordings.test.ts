import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { folder } from "#test/folder";
import { createRecorder, findRecordings } from "./recordings.js";

vi.mock("node:fs/promises", { spy: true });

test("a full disk leaves no file that is cut short, and recording goes on", async () => {
  const dir = folder();
  const warn = vi.fn();
  const record = await createRecorder(dir, warn);
  vi.mocked(writeFile).mockImplementationOnce(async (file, text) => {
    appendFileSync(file, text.slice(0, 3));
    throw Object.assign(new Error("No space left on device"), { code: "ENOSPC" });
  });

  await record("crm.get", { id: 7 });
  expect(readdirSync(dir)).toEqual([".gitignore"]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/not recorded.*ENOSPC/)]]);

  await record("crm.get", { id: 8 });
  expect(readdirSync(dir).sort()).toEqual([".gitignore", "crm.get.2.json"]);
});

test("Git leaves recordings out, and no other file of their folder", async () => {
  const cwd = folder({ "crm.get.gold.json": "{}" });
  const record = await createRecorder(cwd, expect.unreachable);
  await record("crm.get", { password: "not-real-1" });
  await record("fs.read", undefined, "PASSWORD=not-real-1");
  expect([...(await findRecordings(cwd)).keys()]).toEqual(["crm.get", "fs.read"]);

  const git = (...args) => execFileSync("git", args, { cwd, env: { PATH: process.env.PATH } });
  git("init", "--quiet", "--initial-branch=main");
  expect(String(git("status", "--porcelain"))).toBe("?? crm.get.gold.json\n");
});

test("a .gitignore that is there stays as it is", async () => {
  const cwd = folder({ ".gitignore": "mine" });
  await createRecorder(cwd, expect.unreachable);
  expect(readFileSync(join(cwd, ".gitignore"), "utf8")).toBe("mine");
});
