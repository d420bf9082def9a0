import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { contractFile } from "#test/documents";
import { WorkPool } from "./work-pool.js";

const QUICK = JSON.stringify({ schema: [] });
const ENDLESS = JSON.stringify({
  schema: {
    type: "object",
    properties: { [`${"a".repeat(60)}!`]: { type: "string" } },
    patternProperties: { "^(a+)+$": { type: "string" } },
  },
});
const CHECKED = { violations: [{ rule: "root_must_be_object" }] };

function poolOf(limits) {
  const pool = new WorkPool({ threads: 1, ...limits });
  onTestFinished(() => pool.close());
  return pool;
}

test("a task is stopped at the deadline, and the one behind it still runs", async () => {
  const pool = poolOf({ workMs: 600 });
  const [endless, next] = [pool.run("strict", ENDLESS), pool.run("check", QUICK)];
  await expect(endless).rejects.toMatchObject({ code: "too_costly" });
  expect(await next).toMatchObject(CHECKED);
});

test.each([{ tasks: 1 }, { characters: 1 }])(
  "past %j it is busy, until there is room",
  async (limits) => {
    const pool = poolOf(limits);
    const first = pool.run("check", QUICK);
    await expect(pool.run("check", QUICK)).rejects.toMatchObject({ code: "busy" });
    await first;
    expect(await pool.run("check", QUICK)).toMatchObject(CHECKED);
  },
);

test("a task that cannot start in time is busy, not too costly", async () => {
  const pool = poolOf({ waitMs: 50 });
  pool.run("strict", ENDLESS).catch(() => {});
  await expect(pool.run("check", QUICK)).rejects.toMatchObject({ code: "busy" });
});

test("a main thread that is held past the deadline still gets a finished task's result", async () => {
  const pool = poolOf({ workMs: 600 });
  await pool.run("check", QUICK);
  // From here the event loop comes to its timers before it reads any message.
  await nextTurn();
  const checked = pool.run("check", QUICK);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
  expect(await checked).toMatchObject(CHECKED);
});

test("a refusal keeps its status, code and details", async () => {
  await expect(poolOf().run("strict", '{"schema":{"$ref":"a.json"}}')).rejects.toMatchObject({
    status: 422,
    code: "unsupported_ref",
    details: { path: expect.stringMatching(/^#/) },
  });
});

test("a small request for a huge answer is too costly", async () => {
  const copies = Array.from({ length: 100 }, (_, at) => `{source: note, as: n${at}}`);
  const contract = contractFile(`schema: a\ninclude: [${copies}]`);
  const data = { note: "n".repeat(700_000) };
  // On a busy machine the default deadline would come first.
  const pool = poolOf({ workMs: 60_000 });
  await expect(pool.run("preview", JSON.stringify({ contract, data }))).rejects.toMatchObject({
    code: "too_costly",
    message: expect.stringContaining("64 MiB"),
  });
});
