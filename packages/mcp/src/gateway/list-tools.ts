import { getOwn } from "@factgate/path/internal";
import { type Client, isSpecType, type Tool } from "@modelcontextprotocol/client";
import { listPages } from "./list-pages.js";

const NO_TOOLS = { items: [], ttlMs: Number.POSITIVE_INFINITY };
const FIELDS = ["name", "title", "description", "inputSchema", "annotations", "icons", "_meta"];

/** A server's tools from all its pages, and how many were malformed and left out. */
export async function listTools(client: Client, timeout: number) {
  const { items: listed, ttlMs } = client.getServerCapabilities()?.tools
    ? await listPages(client, "tools/list", "tools", timeout)
    : NO_TOOLS;
  const callable = listed.filter((tool) => !needsTask(tool));
  const tools = callable.map(passedFields).filter(isTool);
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  return { tools: [...byName.values()], malformed: callable.length - tools.length, ttlMs };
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
