import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "#test/folder";
import { startServer } from "#test/server";
import { isFull } from "./free-space.js";

const ROOMY = { bsize: 4096, blocks: 1e6, bavail: 256, files: 1e6, ffree: 1 };

test.each([
  [{}, false],
  [{ bavail: 255 }, true],
  [{ ffree: 0 }, true],
  [{ files: 0, ffree: 0 }, false],
  [{ blocks: 0, bavail: 0 }, false],
])("a disk with %o is full: %s", (changes, expected) => {
  expect(isFull({ ...ROOMY, ...changes })).toBe(expected);
});

test("/readyz names what is on a full disk, until there is room", async ({ skip }) => {
  const data = folder();
  const { status } = spawnSync("mount", ["-t", "tmpfs", "-o", "size=4m", "tmpfs", data]);
  if (status !== 0) skip("This user may not mount a file system.");
  onTestFinished(() => void spawnSync("umount", ["--lazy", data]));
  const server = await startServer({ args: ["--data", data] });

  const filler = join(data, "filler");
  expect(() => writeFileSync(filler, Buffer.alloc(5e6))).toThrow("ENOSPC");
  const full = await server.call("GET /readyz");
  expect([full.status, full.body.error.details.failing]).toEqual([503, ["database", "media"]]);
  rmSync(filler);
  expect((await server.call("GET /readyz")).status).toBe(200);
});
