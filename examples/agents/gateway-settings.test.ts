import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "#test/cli";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";

const SOON = { timeout: 20_000 };
const MEMORY = fileURLToPath(
  new URL("../node_modules/@modelcontextprotocol/server-memory/dist/index.js", import.meta.url),
);
const COMMAND = `[mcp_servers.memory]\ncommand = ${JSON.stringify(process.execPath)}\n`;

async function connect(cwd, { flags = [], env = {}, mode = "legacy" }) {
  const onChanged = vi.fn();
  const listChanged = { tools: { autoRefresh: false, debounceMs: 0, onChanged } };
  const options = { versionNegotiation: { mode }, listChanged };
  const client = new Client({ name: "test", version: "1" }, options);
  const args = [CLI, "gateway", "--config", "config.toml", "--state", "none", ...flags];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, env, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, names, onChanged };
}

test.each(["legacy", "auto"])("a client is told of changed rules (%s)", async (mode) => {
  const cwd = folder({
    "config.toml": `${COMMAND}args = [${JSON.stringify(MEMORY)}]
      enabled_tools = ["read_graph", "open_nodes"]`,
    "policy.yaml": "{}",
    "okf/contract__graph.md": contractFile("schema: memory.read_graph\ninclude: [entities]"),
  });
  const flags = ["--policy", "policy.yaml"];
  const { client, names, onChanged } = await connect(cwd, { flags, mode });
  expect(await names()).toEqual(["memory__read_graph", "memory__open_nodes", "read_more"]);
  await expect(client.callTool({ name: "memory__search_nodes" })).rejects.toThrow("no such tool");

  writeFileSync(join(cwd, "policy.yaml"), "tools: { memory.open_nodes: deny }");
  await vi.waitFor(() => expect(onChanged).toHaveBeenCalledTimes(1), SOON);
  expect(await names()).toEqual(["memory__read_graph", "read_more"]);

  rmSync(join(cwd, "okf"), { recursive: true });
  await vi.waitFor(() => expect(onChanged).toHaveBeenCalledTimes(2), SOON);
  expect(await names()).toEqual(["read_more"]);
  await expect(client.callTool({ name: "memory__read_graph" })).rejects.toThrow("no such tool");
});

test("a server gets the variables for the network, and no others", async () => {
  const cwd = folder({
    "config.toml": `${COMMAND}args = ["names.cjs"]`,
    "names.cjs":
      'require("fs").writeFileSync("names.json", JSON.stringify(Object.keys(process.env)))',
  });
  const env = { no_proxy: "localhost", SSL_CERT_DIR: cwd, SSH_AUTH_SOCK: cwd, OTHER: "1" };
  await (await connect(cwd, { env })).names();
  const given = JSON.parse(readFileSync(join(cwd, "names.json"), "utf8"));
  expect(Object.keys(env).filter((name) => !given.includes(name))).toEqual(["OTHER"]);
});
