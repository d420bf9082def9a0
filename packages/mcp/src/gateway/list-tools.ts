import { getOwn } from "@factgate/path/internal";
import { type Client, isSpecType, type Tool } from "@modelcontextprotocol/client";
import { ServerFailure } from "./failure.js";
import { send } from "./send.js";

const MAX_PAGES = 1000;
const FIELDS = ["name", "title", "description", "inputSchema", "annotations", "icons", "_meta"];

/** A server's tools from all its pages, and how many were malformed and left out. */
export async function listTools(client: Client, timeout: number) {
  const listed = client.getServerCapabilities()?.tools ? await allPages(client, timeout) : [];
  const callable = listed.filter((tool) => !needsTask(tool));
  const tools = callable.map(passedFields).filter(isTool);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return { tools: [...byName.values()], malformed: callable.length - tools.length };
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

/** The result of a task would go round the conversation, so no tool is run as one. */
function needsTask(tool: unknown): boolean {
  return getOwn(getOwn(tool, "execution"), "taskSupport") === "required";
}

/** Most tools lose their `outputSchema`, so a malformed one costs only itself. */
function passedFields(tool: unknown): unknown {
  const whole = fieldsOf(tool, [...FIELDS, "outputSchema"]);
  return isTool(whole) ? whole : fieldsOf(tool, FIELDS);
}

function fieldsOf(tool: unknown, fields: readonly string[]): unknown {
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
