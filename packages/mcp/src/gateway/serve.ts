import type { Readable, Writable } from "node:stream";
import { READ_MORE } from "@factgate/conversation";
import { getOwn } from "@factgate/path/internal";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  type ServerContext,
  specTypeSchemas,
} from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { ENDING_SIGNALS } from "../process/start-child.js";
import { signInResult, signInTools } from "../remote/sign-in-tools.js";
import { Approvals, canAsk } from "./approval.js";
import { callTool } from "./call-tool.js";
import { Catalog } from "./catalog.js";
import { chatOf } from "./chats.js";
import type { ClientLink } from "./client-link.js";
import { ClientTransport } from "./client-transport.js";
import { closeWhenAnswered } from "./close-when-answered.js";
import { IDENTITY } from "./identity.js";
import { LIMITS, type Limits, NO_TIMEOUT_MS } from "./limits.js";
import { hasMisspeltRule, isOffered, offeredTools, outputSchemaOf } from "./offered-tools.js";
import { onceEach } from "./once-each.js";
import type { GatewayOptions } from "./options.js";
import { Library } from "./resources/library.js";
import { Listeners } from "./resources/listeners.js";
import {
  RESOURCE_CAPABILITIES,
  servePrompts,
  serveResources,
} from "./resources/serve-resources.js";
import { resultOf } from "./results.js";

/**
 * Offers the tools of all the servers on stdio, behind one conversation. Resolves when the client
 * has gone, or a signal has asked us to end, and every child has ended.
 *
 * @example
 * const unmatched = "pass_masked";
 * const conversation = createConversation({ contracts, unmatched });
 * await serveGateway({ servers, conversation, contracts, unmatched, warn: console.error });
 */
export function serveGateway(options: GatewayOptions): Promise<void> {
  return serveOn(process.stdin, process.stdout, options, LIMITS);
}

/** {@link serveGateway}, on any streams and with any limits. */
export async function serveOn(
  input: Readable,
  output: Writable,
  options: GatewayOptions,
  limits: Limits,
): Promise<void> {
  const catalogs: Catalog[] = [];
  const transport = new ClientTransport(input, output, limits.maxMessageBytes);
  const serving = serveStdio(
    ({ era }) => createServer(era === "modern", options, limits, catalogs, transport),
    { transport },
  );
  if (options.signal) closeWhenAnswered(transport, options.signal);
  const leave = () => void transport.close();
  for (const signal of ENDING_SIGNALS) process.on(signal, leave);
  await new Promise<void>((resolve) => {
    const tellSdk = transport.onclose;
    transport.onclose = () => {
      tellSdk?.();
      resolve();
    };
  });
  await serving.close();
  const upstreams = catalogs.flatMap((catalog) => catalog.upstreams);
  await Promise.all(upstreams.map((upstream) => upstream.close()));
  for (const signal of ENDING_SIGNALS) process.off(signal, leave);
}

/** Its catalog is added to `catalogs` at the first request for tools, which a probe never makes. */
function createServer(
  isModern: boolean,
  options: GatewayOptions,
  limits: Limits,
  catalogs: Catalog[],
  transport: ClientTransport,
): Server {
  const server = new Server(IDENTITY, {
    capabilities: { tools: { listChanged: true }, logging: {}, ...RESOURCE_CAPABILITIES },
    inputRequired: { roundTimeoutMs: NO_TIMEOUT_MS },
  });
  const link: ClientLink = { server, isModern, capabilities: {} };
  const listeners = new Listeners();
  let catalog: Catalog | undefined;
  let library: Library | undefined;
  const libraryFor = (context: ServerContext): Library => {
    const known = catalogFor(context);
    library ??= new Library(known, options);
    return library;
  };
  const catalogFor = (context: ServerContext): Catalog => {
    if (catalog) return catalog;
    context.mcpReq.signal.throwIfAborted();
    link.capabilities = capabilitiesOf(server, context);
    catalog = new Catalog(options, link, limits);
    catalogs.push(catalog);
    void listeners.apply(libraryFor(context));
    return catalog;
  };

  const approvals = new Approvals();
  const warnOnce = onceEach(options.warn);
  server.setRequestHandler("tools/list", async (_request, context) => {
    const tools = await offeredTools(await catalogFor(context).list(), options, warnOnce);
    return { tools: [...tools, ...signInTools(catalogFor(context).upstreams)] };
  });
  server.setRequestHandler("tools/call", async ({ params }, context) => {
    const { name, arguments: given = {} } = params;
    if (name === READ_MORE.name && options.pages !== false) {
      return resultOf(chatOf(options.conversation, context.mcpReq._meta).readMore(given));
    }
    const route = await catalogFor(context).find(name);
    const signIn = !route && signInResult(name, catalogFor(context).upstreams);
    if (signIn) return signIn;
    const isWithheld = route && hasMisspeltRule(route, catalogFor(context).routes, options);
    if (!route || isWithheld || !(await isOffered(route, options))) {
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, "There is no such tool.");
    }
    const call = {
      route,
      arguments: given,
      request: context.mcpReq,
      approval: await approvals.of(context),
      canAsk: canAsk(capabilitiesOf(server, context)),
    };
    const result = await callTool(call, options);
    if (isInputRequiredResult(result)) return result;
    return server.projectCallToolResult(result, await outputSchemaOf(route, options));
  });
  server.setNotificationHandler("notifications/roots/list_changed", () => {
    for (const upstream of catalog?.upstreams ?? []) upstream.bridge.tellRootsChanged();
  });
  server.setRequestHandler("logging/setLevel", ({ params }) => {
    link.logLevel = params.level;
    for (const upstream of catalog?.upstreams ?? []) upstream.bridge.tellLogLevel();
    return {};
  });
  serveResources(server, libraryFor, options);
  servePrompts(server, libraryFor, options);
  transport.onpeek = (message) => {
    const uris = listeners.note(message);
    if (library && uris.length > 0) void listeners.apply(library, uris);
  };
  return server;
}

function capabilitiesOf(server: Server, { mcpReq }: ServerContext): ClientCapabilities {
  const declared = getOwn(mcpReq.envelope, CLIENT_CAPABILITIES_META_KEY);
  const parsed = specTypeSchemas.ClientCapabilities["~standard"].validate(declared);
  if (!parsed.issues) return parsed.value;
  return server.getClientCapabilities() ?? {};
}
