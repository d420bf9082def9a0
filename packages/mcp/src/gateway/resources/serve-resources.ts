import {
  isInputRequiredResult,
  isSpecType,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { GatewayOptions } from "../options.js";
import { forward, shownError } from "./forward.js";
import type { Library } from "./library.js";
import { protectParts } from "./protect-parts.js";
import type { Kind, Shelf } from "./shelf.js";

/** Declared before any server is started, so a list may turn out empty. */
export const RESOURCE_CAPABILITIES = {
  resources: { listChanged: true, subscribe: true },
  prompts: { listChanged: true },
  completions: {},
};

type LibraryFor = (context: ServerContext) => Library;

const NO_COMPLETIONS = { completion: { values: [] } };

/** Answers the client's requests about resources. */
export function serveResources(
  server: Server,
  libraryFor: LibraryFor,
  options: GatewayOptions,
): void {
  server.setRequestHandler("resources/list", async (_request, context) => {
    const library = libraryFor(context);
    const lists = await shownLists(library, library.resources, options);
    const all = lists.flatMap(({ items }) => items).filter(isSpecType.Resource);
    const uris = new Set<string>();
    return { resources: all.filter(({ uri }) => !uris.has(uri) && uris.add(uri)) };
  });
  server.setRequestHandler("resources/templates/list", async (_request, context) => {
    const library = libraryFor(context);
    const lists = await shownLists(library, library.templates, options);
    return {
      resourceTemplates: lists.flatMap(({ items }) => items).filter(isSpecType.ResourceTemplate),
    };
  });
  server.setRequestHandler("resources/read", async ({ params: { uri } }, context) => {
    const library = libraryFor(context);
    const ofPage = await library.ownerOfPage(uri);
    const upstream = ofPage ?? (await library.ownerOf(uri));
    const reading = { upstream, request: context.mcpReq, params: { uri }, isPage: Boolean(ofPage) };
    return forward({ ...reading, isResult: isSpecType.ReadResourceResult }, options);
  });
  for (const method of ["resources/subscribe", "resources/unsubscribe"] as const) {
    server.setRequestHandler(method, async ({ params: { uri } }, context) => {
      const upstream = await libraryFor(context).ownerOf(uri);
      await upstream.bridge.subscriptions
        .set(uri, method === "resources/subscribe")
        .catch(async (error) => {
          throw await shownError(error, upstream, method, options);
        });
      return {};
    });
  }
}

/** Answers the client's requests about prompts, and for completions. */
export function servePrompts(
  server: Server,
  libraryFor: LibraryFor,
  options: GatewayOptions,
): void {
  server.setRequestHandler("prompts/list", async (_request, context) => {
    const library = libraryFor(context);
    const lists = await shownLists(library, library.prompts, options);
    const prompts = lists.flatMap(({ upstream, items }) =>
      items
        .filter(isSpecType.Prompt)
        .map((one) => ({ ...one, name: library.promptName(upstream, one.name) })),
    );
    return { prompts };
  });
  server.setRequestHandler("prompts/get", async ({ params }, context) => {
    const { upstream, name } = await libraryFor(context).findPrompt(params.name);
    const given = await withValues(params.arguments, upstream.idStart, options);
    const getting = { upstream, request: context.mcpReq, params: { name, arguments: given } };
    return forward({ ...getting, isResult: isSpecType.GetPromptResult }, options);
  });
  server.setRequestHandler("completion/complete", async ({ params }, context) => {
    const library = libraryFor(context);
    const { ref } = params;
    const { upstream, ...ownName } =
      ref.type === "ref/prompt"
        ? await library.findPrompt(ref.name)
        : { upstream: await library.ownerOf(ref.uri) };
    if (!upstream.capabilities?.completions) return NO_COMPLETIONS;
    const asked = {
      ref: { ...ref, ...ownName },
      argument: params.argument,
      context: params.context,
    };
    const completing = { upstream, request: context.mcpReq, params: asked };
    const result = await forward({ ...completing, isResult: isSpecType.CompleteResult }, options);
    return isInputRequiredResult(result) ? NO_COMPLETIONS : result;
  });
}

/** A completion may have given a handle, which goes back as it would in a call. */
async function withValues(given: unknown, server: string, options: GatewayOptions) {
  if (given === undefined || options.unmatched === "pass") return given;
  const admitted = await options.conversation.admit(`${server}prompts/get`, given, { server });
  if (!admitted.ok) throw new ProtocolError(ProtocolErrorCode.InvalidParams, admitted.text);
  admitted.leave();
  return admitted.arguments;
}

async function shownLists<K extends Kind>(
  library: Library,
  shelf: Shelf<K>,
  options: GatewayOptions,
) {
  const lists = (await library.openServers()).map(async (upstream) => {
    const { method } = shelf;
    const source = { server: upstream.idStart, method, keepsNames: method === "prompts/list" };
    const shown = await protectParts(await shelf.fetch(upstream), source, options).catch(() => []);
    const items: unknown[] = Array.isArray(shown) ? shown : [];
    return { upstream, items };
  });
  return Promise.all(lists);
}
