import { getOwn } from "@factgate/path/internal";
import { type Client, isSpecType, type Tool } from "@modelcontextprotocol/client";
import { ServerFailure } from "./failure.js";
import { send } from "./send.js";

const MAX_PAGES = 1000;

/** A server's tools from all its pages, and how many were malformed and left out. */
export async function listTools(client: Client, timeout: number) {
  const listed = client.getServerCapabilities()?.tools ? await allPages(client, timeout) : [];
  const tools = listed.map(passedFields).filter(isTool);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return { tools: [...byName.values()], malformed: listed.length - tools.length };
}

async function allPages(client: Client, timeout: number): Promise<unknown[]> {
  const pages: unknown[] = [];
  const cursors = new Set<string>();
  let params = {};
  while (pages.length < MAX_PAGES) {
    const page = await send(client, { method: "tools/list", params }, { timeout });
    pages.push(getOwn(page, "tools"));
    const cursor = getOwn(page, "nextCursor");
    if (typeof cursor !== "string" || cursors.has(cursor)) return pages.flat();
    cursors.add(cursor);
    params = { cursor };
  }
  throw new ServerFailure(`lists more than ${MAX_PAGES} pages of tools.`);
}

/** A view fits no `outputSchema`, and the result of a task would go round the conversation. */
function passedFields(tool: unknown): unknown {
  const fields = ["name", "title", "description", "inputSchema", "annotations", "icons"];
  const entries = fields.map((field) => [field, getOwn(tool, field) ?? undefined]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function isTool(tool: unknown): tool is Tool {
  try {
    // A schema too deep to be written would fail the list of every server.
    JSON.stringify(tool);
    return isSpecType.Tool(tool);
  } catch {
    return false;
  }
}
