import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { CLI } from "#test/cli";

/** Its one tool gives the result at the position `n`. */
const serverOf = (tool, results) => `
import { createInterface } from "node:readline";
const answers = {
  initialize: (params) => ({ ...params, capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } }),
  "tools/list": () => ({ tools: [{ name: ${JSON.stringify(tool)}, inputSchema: { type: "object" } }] }),
  "tools/call": (params) => ${JSON.stringify(results)}[params.arguments.n],
};
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  const error = { code: -32601, message: "Unknown" };
  const answer = answers[method] ? { result: answers[method](params) } : { error };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
}`;

const COMMANDS = {
  gateway: ["gateway", "--config", "mcp.json"],
  mcp: ["mcp", "--prefix", "s.", "--", process.execPath, "server.mjs"],
};

/** What a command makes of each result of the tool `s.<tool>`, with the contracts in a folder. */
export async function throughGateway(cwd, tool, results, command = "gateway") {
  writeFileSync(join(cwd, "server.mjs"), serverOf(tool, results));
  const mcpServers = { s: { command: process.execPath, args: ["server.mjs"] } };
  writeFileSync(join(cwd, "mcp.json"), JSON.stringify({ mcpServers }));
  const env = { PATH: process.env.PATH, XDG_STATE_HOME: cwd };
  const child = spawn(process.execPath, [CLI, ...COMMANDS[command]], { cwd, env });
  onTestFinished(() => child.stdin.end());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  async function ask(method, params) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })}\n`);
    return JSON.parse((await lines.next()).value).result;
  }
  const clientInfo = { name: "test", version: "1" };
  await ask("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo });
  const [{ name }] = (await ask("tools/list", {})).tools;
  const shown = [];
  for (const n of results.keys()) shown.push(await ask("tools/call", { name, arguments: { n } }));
  return shown;
}
