// The official MCP client, through the gateway, to the memory server. Run: node examples/agents/mcp.js
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const folder = await mkdtemp(join(tmpdir(), "factgate-"));
const client = new Client({ name: "example", version: "1.0.0" });
await client.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: [
      ...["../apps/cli/bin/factgate.js", "mcp", "--prefix", "memory.", "--state", "none"],
      ...["--", process.execPath],
      "node_modules/@modelcontextprotocol/server-memory/dist/index.js",
    ],
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    env: { MEMORY_FILE_PATH: join(folder, "memory.jsonl") },
  }),
);

await client.listTools();
const entities = [
  { name: "Driver 7", entityType: "person", observations: ["Phone 010-0000-0003"] },
];
await client.callTool({ name: "create_entities", arguments: { entities } });
console.log(JSON.stringify(await client.callTool({ name: "read_graph", arguments: {} })));

await client.close();
await rm(folder, { recursive: true });
