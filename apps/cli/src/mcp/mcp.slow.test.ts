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

/** A faulty server with the tools `a` and `b`: `onCall` is the body of a function of `id`, `params` and `answer`. */
const server = (onCall) => `
  const send = (id, rest) => console.log(JSON.stringify({ jsonrpc: "2.0", id, ...rest }));
  const answer = (id, data) => send(id, { result: { structuredContent: data } });
  const tools = ["a", "b"].map((name) => ({ name, inputSchema: { type: "object" } }));
  require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { id, method, params } = JSON.parse(line);
    if (method === "initialize") return send(id, { result: { ...params, capabilities: { tools: {} }, serverInfo: params.clientInfo } });
    if (method === "tools/list") return send(id, { result: { tools } });
    if (method !== "tools/call") return id === undefined || send(id, { error: { code: -32601, message: "Unknown" } });
    ${onCall}
  });`;

async function connect(onCall, flags = []) {
  const args = [
    CLI,
    "mcp",
    "--state",
    "none",
    ...flags,
    "--",
    process.execPath,
    "-e",
    server(onCall),
  ];
  const { child, exited } = start(process.execPath, args, {
    cwd: contracts(),
    stdio: ["pipe", "pipe", "ignore"],
  });
  const lines = createInterface(child.stdout);
  const send = (method, params) =>
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
  async function ask(method, params) {
    send(method, params);
    return JSON.parse((await once(lines, "line"))[0]).result;
  }
  const clientInfo = { name: "test", version: "1" };
  await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  const call = (name, given) => ask("tools/call", { name, arguments: given });
  return { child, exited, send, ask, call };
}

const isRunning = (pid) =>
  /^[^Z]/.test(
    spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout.trim(),
  );

test("without a budget nothing is cut, and read_more is not offered", async () => {
  const { ask, call } = await connect('answer(id, { n: "word ".repeat(10_000) })');
  expect((await ask("tools/list", {})).tools.map(({ name }) => name)).toEqual(["a", "b"]);
  expect((await call("b")).structuredContent.n).toHaveLength(50_000);
});

test("--format and --budget shape the text, and the rest can be read", async () => {
  const flags = ["--format", "toon", "--budget", "400"];
  const { call } = await connect("answer(id, { n: Array(80).fill(123456789) })", flags);
  const { content, structuredContent } = await call("a");
  expect(content[0].text).toMatch(/n\[\d+\]/);
  expect(content[0].text.length).toBeLessThanOrEqual(400);
  const page = await call("read_more", { ref: structuredContent.more[0].ref });
  expect(page.content[0].text).toContain("123456789");
});

test("a crash answers the open call and passes the exit code on", async () => {
  const { call, exited } = await connect("process.exit(7)");
  expect([(await call("a")).isError, await exited]).toEqual([true, [7, null]]);
});

test("a server that ends before any request ends the command", async () => {
  const args = [CLI, "mcp", "--state", "none", "--", process.execPath, "-e", "process.exit(5)"];
  const { exited } = start(process.execPath, args, { cwd: contracts(), stdio: "pipe" });
  expect(await exited).toEqual([5, null]);
});

test("a command that does not exist", () => {
  expect(factgate("mcp --state none -- no-such-command", { cwd: contracts() })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("no such command"),
  });
});

test.each([
  ["a signal", (child) => child.kill("SIGTERM")],
  ["the end of input", (child) => child.stdin.end()],
])("%s ends a stubborn server and its own child", async (_, end) => {
  const { child, exited, call } = await connect(`
    process.on("SIGTERM", () => {});
    setInterval(() => {}, 1000);
    answer(id, { n: [process.pid, require("child_process").spawn("sleep", ["600"]).pid] });`);
  const pids = (await call("a")).structuredContent.display.n;
  expect(pids.map(isRunning)).toEqual([true, true]);
  end(child);
  expect(await exited).toEqual([null, "SIGKILL"]);
  await eventually(() => expect(pids.filter(isRunning)).toEqual([]));
});

test.each([
  ["the server closes its output", 'require("fs").closeSync(1);', () => {}, "SIGTERM"],
  ["SIGQUIT comes", "", ({ child }) => child.kill("SIGQUIT"), "SIGKILL"],
  [
    "SIGTERM comes while the client is not reading",
    "",
    async ({ child, send }) => {
      child.stdout.pause();
      send("tools/call", { name: "b" });
      await eventually(() => expect(child.stdout.readableLength).toBeGreaterThan(0));
      child.kill("SIGTERM");
    },
    "SIGTERM",
  ],
])("both end when %s", async (_, next, act, signal) => {
  const client = await connect(`
    setInterval(() => {}, 1000);
    process.on("SIGQUIT", () => {});
    answer(id, { n: process.pid, bulk: "word ".repeat(params.name === "b" ? 200_000 : 0) });
    ${next}`);
  const pid = (await client.call("a")).structuredContent.display.n;
  const exited = once(client.child, "exit");
  await act(client);
  expect([await exited, isRunning(pid)]).toEqual([[null, signal], false]);
});

test("it ends with the server, though a process outside its group holds the pipe", async () => {
  const { call, exited } = await connect(`
    const holder = require("child_process").spawn("sleep", ["60"], { detached: true, stdio: ["ignore", 1, "ignore"] });
    answer(id, { n: holder.pid });
    process.exit(3);`);
  const holder = (await call("a")).structuredContent.display.n;
  expect([await exited, isRunning(holder)]).toEqual([[3, null], true]);
  process.kill(holder);
});
