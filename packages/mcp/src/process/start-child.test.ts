import { realpathSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { folder } from "#test/folder";
import { startChild } from "./start-child.js";

test("many children share one set of listeners, which goes with the last", async () => {
  const before = process.listenerCount("SIGQUIT");
  const children = await Promise.all(Array.from({ length: 12 }, () => startChild(["cat"])));
  expect(process.listenerCount("SIGQUIT")).toBe(before + 1);
  for (const child of children) child.stop("SIGTERM");
  await Promise.all(children.map(({ exited }) => exited));
  expect(process.listenerCount("SIGQUIT")).toBe(before);
});

test("a child gets its variables and folder", async () => {
  const cwd = realpathSync(folder());
  const child = await startChild(["/bin/sh", "-c", 'echo "$A $(pwd)"'], { cwd, env: { A: "a" } });
  expect(await text(child.stdout)).toBe(`a ${cwd}\n`);
});

test("a reader that comes long after the exit loses nothing", async () => {
  const child = await startChild(["head", "-c", "150000", "/dev/zero"]);
  await Promise.race([child.exited, sleep(200)]);
  await sleep(300);
  expect(await text(child.stdout)).toHaveLength(150_000);
});

test.each([
  [["no-such-command"], {}],
  [[""], {}],
  [["cat"], { env: { A: "SECRET\0" } }],
])("%j with %j is not started", async (command, options) => {
  await expect(startChild(command, options)).rejects.toMatchObject({
    code: "spawn_failed",
    message: expect.not.stringContaining("SECRET"),
  });
});
