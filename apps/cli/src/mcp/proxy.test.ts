import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { CLI, factgate } from "#test/cli";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { start } from "#test/programs";

const contracts = () =>
  folder({ "okf/contract__a.md": contractFile("schema: a\ninclude: [{source: n}]") });
const call = (id) =>
  `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name: "a" } })}\n`;

/** A faulty server: `onCall` is the body of a function of `id` and `answer`. */
const server = (onCall) => `
  const answer = (id, data) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result: { structuredContent: data } }));
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id } = JSON.parse(line);
    ${onCall}
  });`;

function through(onCall, input) {
  const run = factgate(["mcp", "--", process.execPath, "-e", server(onCall)], {
    cwd: contracts(),
    input,
  });
  return {
    ...run,
    replies: run.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

const isRunning = (pid) =>
  /^[^Z]/.test(
    spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim(),
  );

test("replies out of order, after noise, each meet their own call", () => {
  const { replies, stdout, stderr, status } = through(
    'console.log("SECRET"); if (id === 2) for (const n of [2, 1, 1]) answer(n, { n, pin: "SECRET" });',
    call(1) + call(2),
  );
  expect(replies.map(({ id, result }) => [id, result.structuredContent.display.n])).toEqual([
    [2, 2],
    [1, 1],
  ]);
  expect(stdout + stderr).not.toContain("SECRET");
  expect(status).toBe(0);
});

test("a result of 50 MB", () => {
  const { replies } = through('answer(id, { n: 1, bulk: "x".repeat(50e6) })', call(1));
  expect(replies[0].result.structuredContent).toEqual({ display: { n: 1 } });
});

test("a crash answers the open call and passes the exit code on", () => {
  const { replies, status } = through("process.exit(7)", call(1));
  expect([status, replies[0].id, replies[0].error.code]).toEqual([7, 1, -32603]);
});

test("a command that does not exist", () => {
  expect(factgate("mcp -- no-such-command", { cwd: contracts() })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("no such command"),
  });
});

test.each([
  ["a signal", (proxy) => proxy.kill("SIGTERM")],
  ["the end of input", (proxy) => proxy.stdin.end()],
])("%s ends a stubborn server and its own child", async (_, end) => {
  const stubborn = server(`
    process.on("SIGTERM", () => {});
    setInterval(() => {}, 1000);
    answer(id, { n: [process.pid, require("child_process").spawn("sleep", ["600"]).pid] });`);
  const options = { cwd: contracts(), stdio: ["pipe", "pipe", "ignore"] };
  const { child, exited } = start(
    process.execPath,
    [CLI, "mcp", "--", process.execPath, "-e", stubborn],
    options,
  );
  child.stdin.write(call(1));
  const { value } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const pids = JSON.parse(value).result.structuredContent.display.n;
  expect(pids.map(isRunning)).toEqual([true, true]);
  end(child);
  expect(await exited).toEqual([null, "SIGKILL"]);
  await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
});
