import { appendFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRecorder } from "./recordings.js";

vi.mock("node:fs/promises", { spy: true });

test("a full disk leaves no file that is cut short, and recording goes on", async () => {
  const folder = mkdtempSync(join(tmpdir(), "recordings-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const warn = vi.fn();
  const record = await createRecorder(folder, warn);
  vi.mocked(writeFile).mockImplementationOnce(async (file, text) => {
    appendFileSync(file, text.slice(0, 3));
    throw Object.assign(new Error("No space left on device"), { code: "ENOSPC" });
  });

  await record("crm.get", { id: 7 });
  expect(readdirSync(folder)).toEqual([]);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/not recorded.*ENOSPC/)]]);

  await record("crm.get", { id: 8 });
  expect(readdirSync(folder)).toEqual(["crm.get.2.json"]);
});
