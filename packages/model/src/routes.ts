import { RefusedRequest } from "./refused-request.js";
import type { Wire } from "./wire.js";
import { chatCompletions } from "./wires/chat-completions.js";
import { messages } from "./wires/messages.js";
import { responses } from "./wires/responses.js";

interface Route {
  readonly ending: string;
  readonly wire: Wire;
  /** Else it only counts tokens. */
  readonly answers: boolean;
}

const ROUTES: readonly Route[] = [
  { ending: "/chat/completions", wire: chatCompletions, answers: true },
  { ending: "/responses", wire: responses, answers: true },
  { ending: "/responses/input_tokens", wire: responses, answers: false },
  { ending: "/messages", wire: messages, answers: true },
  { ending: "/messages/count_tokens", wire: messages, answers: false },
];
const MODELS = /\/models(?:\/[^/]+){0,2}$/;
/** OpenAI's Assistants have a route that ends as Anthropic's does. */
const THREAD = /\/threads\//;

/** Nothing for a request that carries no data, and passes as it is. Any other route is refused. */
export function routeOf({ url, method, headers }: Request): Route | undefined {
  if (headers.has("upgrade")) {
    throw new RefusedRequest(426, "A WebSocket cannot be guarded. Use HTTP.");
  }
  const path = new URL(url).pathname.replace(/\/$/, "");
  if (method === "GET" && MODELS.test(path)) return undefined;
  const route = ROUTES.find(({ ending }) => path.endsWith(ending));
  if (route && method === "POST" && !THREAD.test(path)) return route;
  throw new RefusedRequest(
    403,
    "Only Chat Completions, Responses, Messages, their token counts and the list of models are guarded. For other routes use a client without the guard, and protect their text yourself.",
  );
}
