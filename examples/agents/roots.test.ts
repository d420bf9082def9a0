import { realpathSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { CLI } from "#test/cli";
import { folder } from "#test/folder";

const SERVER = new URL(
  "../node_modules/@modelcontextprotocol/server-filesystem/dist/index.js",
  import.meta.url,
);

test.each(["legacy", { pin: "2026-07-28" }])(
  "the filesystem server gets the roots of a client: %j",
  async (mode) => {
    const fs = { command: process.execPath, args: [fileURLToPath(SERVER)] };
    const cwd = realpathSync(folder({ "mcp.json": { mcpServers: { fs } }, "note.txt": "Buy tea" }));
    const client = new Client(
      { name: "test", version: "1" },
      { capabilities: { roots: {} }, versionNegotiation: { mode } },
    );
    client.setRequestHandler("roots/list", () => ({ roots: [{ uri: pathToFileURL(cwd).href }] }));
    const args = [CLI, "gateway", "--config", "mcp.json", "--state", join(cwd, "state")];
    await client.connect(
      new StdioClientTransport({ command: process.execPath, args, cwd, stderr: "ignore" }),
    );
    onTestFinished(() => client.close());
    await client.listTools();
    const read = async () => {
      const given = { path: join(cwd, "note.txt") };
      return (await client.callTool({ name: "fs__read_text_file", arguments: given })).content[0]
        .text;
    };
    // Without the gateway too, an older client's first call can overtake its roots.
    if (mode === "legacy") await expect.poll(read).toBe("Buy tea");
    else expect(await read()).toBe("Buy tea");
  },
);
