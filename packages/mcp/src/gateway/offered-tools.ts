import { READ_MORE } from "@factgate/conversation";
import { candidatesFor, hasContract } from "@factgate/projection/internal";
import type { Tool } from "@modelcontextprotocol/server";
import type { Route } from "./catalog.js";
import type { GatewayOptions } from "./options.js";
import { allowsTool } from "./server-entry.js";

/** A tool whose contract could not be asked for is offered, and a call to it says why it fails. */
export async function isOffered(route: Route, options: GatewayOptions): Promise<boolean> {
  const { id, upstream, tool } = route;
  if (!allowsTool(upstream.entry, tool.name)) return false;
  if (await hasLostContract(id, options)) return false;
  return options.unmatched !== "hide" || mayHaveContract(id, options);
}

/** Only a result that passes untouched still fits its schema. */
export async function outputSchemaOf({ id, tool }: Route, options: GatewayOptions) {
  const isUntouched = options.unmatched === "pass" && !(await mayHaveContract(id, options));
  return isUntouched ? tool.outputSchema : undefined;
}

async function mayHaveContract(id: string, { contracts }: GatewayOptions): Promise<boolean> {
  const candidates = await candidatesFor(contracts, id).catch(() => undefined);
  return !candidates || candidates.couldNotAsk || hasContract(candidates);
}

async function hasLostContract(id: string, options: GatewayOptions): Promise<boolean> {
  if (!options.changes?.hadContract(id)) return false;
  if (hasContract(await candidatesFor(options.contracts, id))) return false;
  options.warn(
    `The tool ${id} has lost its contract. It is withheld until it has one, or a restart.`,
  );
  return true;
}

/** A call to a denied tool goes on to `admit`, which refuses it. A near name shows only among all tools. */
export function hasMisspeltRule(route: Route, routes: Route[], options: GatewayOptions): boolean {
  return reviewRoutes(routes, options).some(({ id, rule }) => id === route.id && rule !== "denied");
}

function reviewRoutes(routes: Route[], { conversation }: GatewayOptions) {
  return conversation.review(routes.map(({ id, tool }) => ({ id, inputSchema: tool.inputSchema })));
}

/** The list that the client gets. */
export async function offeredTools(
  routes: Route[],
  options: GatewayOptions,
  warnOnce: GatewayOptions["warn"],
): Promise<Tool[]> {
  const verdicts = await Promise.all(routes.map((route) => isOffered(route, options)));
  const withheld = reviewRoutes(routes, options);
  for (const { id, rule, message } of withheld) {
    if (rule !== "denied") warnOnce(`The tool ${id} is withheld. ${message}`);
  }
  const withheldIds = new Set(withheld.map(({ id }) => id));
  const offered = routes.filter(({ id }, index) => verdicts[index] && !withheldIds.has(id));
  const tools = offered.map(async (route, index) => {
    const outputSchema = await outputSchemaOf(route, options);
    const named = { ...route.tool, name: route.name, outputSchema };
    const tool = await options.conversation.offer(route.id, named);
    const isFirstOfServer = offered[index - 1]?.upstream !== route.upstream;
    return isFirstOfServer ? withInstructions(tool, route) : tool;
  });
  const own =
    options.pages === false ? [] : [{ ...READ_MORE, annotations: { readOnlyHint: true } }];
  return [...(await Promise.all(tools)), ...own];
}

/** The handshake, where instructions belong, is over before any server is started. */
function withInstructions(tool: Tool, { upstream: { name, instructions } }: Route): Tool {
  if (!instructions) return tool;
  const note = `Instructions for all tools of the server ${name}:\n${instructions}`;
  return { ...tool, description: tool.description ? `${tool.description}\n\n${note}` : note };
}
