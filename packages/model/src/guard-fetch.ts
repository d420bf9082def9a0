import type { Conversation, ConversationOptions } from "@factgate/conversation";
import { isObject, stringifyExact } from "@factgate/path/internal";
import type { Answerer } from "./answer/answerer.js";
import { changeEvents } from "./answer/event-stream.js";
import { createDoor, type DoorOptions } from "./door.js";
import { readBody } from "./read-body.js";
import { RefusedRequest, refusalFor } from "./refused-request.js";
import { parsedOrNot } from "./request/part.js";
import { routeOf } from "./routes.js";
import type { Wire } from "./wire.js";

export interface GuardFetchOptions extends DoorOptions {
  /** Sends the guarded request. Default: the global `fetch`. */
  readonly fetch?: typeof fetch | undefined;
}

/**
 * A `fetch` through which a provider sees only handles, while your agent keeps real values. It speaks
 * Chat Completions, Responses and Anthropic's Messages, and refuses all else.
 *
 * Given options, it remembers nothing, and one serves all users. Given a conversation, it is for that user alone.
 *
 * @example
 * const openai = new OpenAI({ fetch: guardFetch({ key: process.env.FACTGATE_KEY }) });
 */
export function guardFetch(
  guard: Conversation | ConversationOptions = {},
  options: GuardFetchOptions = {},
): typeof fetch {
  const door = createDoor(guard, options);
  const { fetch: send = (input, init) => fetch(input, init) } = options;

  return async (input, init) => {
    const request = new Request(input, init);
    const { url, method, headers, redirect } = request;
    // The request's own signal follows this one only until the request is collected.
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    const settings = { ...init, method, headers, redirect, signal };
    try {
      const route = routeOf(request);
      if (!route) return send(url, settings);
      const body = await readBody(request);
      const answerer = await door(route.wire, body, { headers, signal });
      headers.delete("content-length");
      const response = await send(url, { ...settings, body: stringifyExact(body) });
      if (!response.ok || !route.answers) return response;
      return await guardAnswer(response, route.wire, answerer, body.stream === true);
    } catch (error) {
      if (error instanceof RefusedRequest) return refusalFor(request, error);
      throw error;
    }
  };
}

async function guardAnswer(
  response: Response,
  wire: Wire,
  answerer: Answerer,
  wantsStream: boolean,
): Promise<Response> {
  if (!response.body) return response;
  const { status, statusText } = response;
  const headers = new Headers(response.headers);
  // `fetch` has decoded the body, and we change its length.
  for (const name of ["content-length", "content-encoding"]) headers.delete(name);
  const type = headers.get("content-type") ?? "";
  if (type.includes("event-stream") || (wantsStream && !type.includes("json"))) {
    return new Response(changeEvents(response.body, wire.stream(answerer)), {
      status,
      statusText,
      headers,
    });
  }
  const text = await response.text();
  const answer = parsedOrNot(text);
  const changed = isObject(answer) ? stringifyExact(await wire.whole(answer, answerer)) : text;
  return new Response(changed, { status, statusText, headers });
}
