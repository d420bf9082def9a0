// An MCP server whose tools write as fast as their pipe takes it, and never answer.
import { once } from "node:events";
import { createInterface } from "node:readline";

const lineOf = (message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`;
const tools = ["output", "progress"].map((name) => ({ name, inputSchema: { type: "object" } }));
const serverInfo = { name: "flood", version: "1" };

async function flood({ name, _meta: { progressToken } }) {
  const params = { progressToken, progress: 1, message: "Still working" };
  const line =
    name === "progress" ? lineOf({ method: "notifications/progress", params }) : "Still working\n";
  for (;;) if (!process.stdout.write(line.repeat(1000))) await once(process.stdout, "drain");
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (method === "tools/call") await flood(params);
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo,
    },
    "tools/list": { tools },
  }[method];
  const error = result ? undefined : { code: -32601, message: "Method not found" };
  if (id !== undefined) process.stdout.write(lineOf({ id, result, error }));
}
