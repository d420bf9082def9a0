/** A tool as contracts and policies name it, and its server. */
export interface ToolId {
  readonly id: string;
  readonly server: string;
}

const MCP_NAME = /^mcp__(.+?)__(.+)$/s;

/** `mcp__crm__get` is `crm.get`. All of an agent's built-in tools are one server. */
export function toolIdOf(name: string): ToolId {
  const [, server, tool] = MCP_NAME.exec(name) ?? [];
  return server ? { id: `${server}.${tool}`, server: `${server}.` } : { id: name, server: "" };
}
