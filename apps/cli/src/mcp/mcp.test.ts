import { spawnSync } from "node:child_process";
import { once } from "node:events";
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

/** A proxy whose server has answered the first call with its process id, and then runs `next`. */
async function running(next) {
  const script = server(`setInterval(() => {}, 1000); answer(id, { n: process.pid }); ${next}`);
  const options = { cwd: contracts(), stdio: ["pipe", "pipe", "ignore"] };
  const proxy = start(
    process.execPath,
    [CLI, "mcp", "--", process.execPath, "-e", script],
    options,
  );
  proxy.child.stdin.write(call(1));
  await once(proxy.child.stdout, "readable");
  const [first] = String(proxy.child.stdout.read()).split("\n");
  return { ...proxy, pid: JSON.parse(first).result.structuredContent.display.n };
}

const bulk = (size) =>
  `JSON.stringify({ jsonrpc: "2.0", method: "x", params: { x: "x".repeat(${size}) } })`;

test.each([
  [
    "the server stops reading a large call and the client leaves",
    "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    (proxy) => proxy.stdin.end(call(2).replace('"a"', `"a","x":"${"x".repeat(900_000)}"`)),
    "SIGTERM",
  ],
  ["the server closes its output", 'require("fs").closeSync(1);', () => {}, "SIGTERM"],
  [
    "SIGTERM comes while the client is not reading",
    `console.log(${bulk(5e6)});`,
    async (proxy) => {
      await eventually(() => expect(proxy.stdout.readableLength).toBeGreaterThan(0));
      proxy.kill("SIGTERM");
    },
    "SIGTERM",
  ],
  [
    "SIGQUIT comes",
    'process.on("SIGQUIT", () => {});',
    (proxy) => proxy.kill("SIGQUIT"),
    "SIGKILL",
  ],
])("both end when %s", async (_, next, act, signal) => {
  const { child, pid } = await running(`if (id === 1) { ${next} }`);
  const exited = once(child, "exit");
  await act(child);
  expect([await exited, isRunning(pid)]).toEqual([[null, signal], false]);
});

test("it ends with the server, though a process outside its group holds the pipe", () => {
  const { replies, status } = through(
    `const holder = require("child_process").spawn("sleep", ["60"], { detached: true, stdio: ["ignore", 1, "ignore"] });
    answer(id, { n: holder.pid });
    process.exit(3);`,
    call(1),
  );
  const holder = replies[0].result.structuredContent.display.n;
  expect([status, isRunning(holder)]).toEqual([3, true]);
  process.kill(holder);
});

test("--format and --budget shape the text", () => {
  const script = server("answer(id, { n: Array(40).fill(123456789) })");
  const args = ["mcp", "--format", "toon", "--budget", "200", "--", process.execPath, "-e", script];
  const [{ text }] = factgate(args, { cwd: contracts(), input: call(1) }).json().result.content;
  expect(text).toContain("matched[1]");
  expect(text.length).toBeLessThanOrEqual(200);
});
