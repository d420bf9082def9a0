// An MCP server whose tools write as fast as their pipe takes it, and never answer.
import { once } from "node:events";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const server = new Server({ name: "flood", version: "1" }, { capabilities: { tools: {} } });
server.setRequestHandler("tools/list", () => ({
  tools: ["output", "progress"].map((name) => ({ name, inputSchema: { type: "object" } })),
}));
server.setRequestHandler("tools/call", async ({ params: { name, _meta } }) => {
  const params = { progressToken: _meta.progressToken, progress: 1, message: "Still working" };
  const progress = JSON.stringify({ jsonrpc: "2.0", method: "notifications/progress", params });
  const lines = `${name === "progress" ? progress : "Still working"}\n`.repeat(1000);
  for (;;) if (!process.stdout.write(lines)) await once(process.stdout, "drain");
});
await server.connect(new StdioServerTransport());
