import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI } from "#test/cli";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";

function server(name, ...args) {
  const script = `../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`;
  const path = fileURLToPath(new URL(script, import.meta.url));
  return { command: process.execPath, args: [path, ...args] };
}

async function connect(mode) {
  const data = folder({ "owner.txt": "Write to ada@example.com." });
  const memory = { ...server("memory"), env: { MEMORY_FILE_PATH: join(data, "memory.jsonl") } };
  const cwd = folder({
    "mcp.json": { mcpServers: { files: server("filesystem", data), memory } },
    "okf/contract__graph.md": contractFile(
      'schema: memory.read_graph\ninclude: [{source: "entities[].name"}]',
    ),
  });
  const root = folder({ "note.txt": "In the root." });
  const options = { versionNegotiation: { mode }, capabilities: { roots: {} } };
  const client = new Client({ name: "test", version: "1" }, options);
  client.setRequestHandler("roots/list", () => ({
    roots: [data, root].map((path) => ({ uri: pathToFileURL(path).href })),
  }));
  const args = [CLI, "gateway", "--config", "mcp.json", "--trust", "memory", "--state", "state"];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd, stderr: "ignore" }),
  );
  onTestFinished(() => client.close());
  const call = async (name, given) =>
    (await client.callTool({ name, arguments: given })).content[0].text;
  return { data, root, call };
}

test.each(["legacy", "auto"])("a hidden value goes from files to memory (%s)", async (mode) => {
  const { data, call } = await connect(mode);
  const read = await call("files__read_text_file", { path: join(data, "owner.txt") });
  const [handle] = /\[email~\w+\]/.exec(read);
  const entities = [{ name: "Owner", entityType: "person", observations: [handle] }];
  const created = await call("memory__create_entities", { entities });
  const graph = await call("memory__read_graph", {});

  expect(readFileSync(join(data, "memory.jsonl"), "utf8")).toContain("ada@example.com");
  expect(read + created + graph).not.toContain("ada@");
  expect(graph).toContain("Owner");
  expect(graph).not.toContain("person");
});

test("the filesystem server takes the client's roots", async () => {
  const { root, call } = await connect("legacy");
  const read = () => call("files__read_text_file", { path: join(root, "note.txt") });
  await vi.waitFor(async () => expect(await read()).toContain("In the root."), 5000);
});
