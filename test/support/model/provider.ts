// A scripted provider, as a `fetch`.
import { type Answer, chat, messages, type Protocol, responses } from "./answers.js";

/** What to answer, and how it travels. */
export interface Scene extends Answer {
  /** Characters in each event, and bytes in each chunk. */
  readonly characters?: number;
  readonly bytes?: number;
  /** What becomes of a stream at the event that holds `FAULT`. */
  readonly fault?: "error" | "close" | "reset" | "stall";
  readonly response?: Response;
}

export const FAULT = "§";

export function scriptedProvider() {
  const provider = {
    /** The body of each request. */
    sent: [] as string[],
    /** Gets a function that gives the request's last handle of a kind. */
    script: (_handle: (kind: string) => string): Scene => ({ text: "Done." }),
    signal: undefined as AbortSignal | null | undefined,
    async fetch(url: unknown, init?: RequestInit): Promise<Response> {
      const body = String(init?.body ?? "{}");
      provider.sent.push(body);
      provider.signal = init?.signal;
      const scene = provider.script((kind) => handlesIn(body, kind).at(-1) ?? "no handle");
      if (scene.response) return scene.response;
      const protocol = protocolOf(String(url));
      const isStream = JSON.parse(body).stream === true;
      const headers = {
        "content-type": isStream ? "text/event-stream" : "application/json",
        "x-request-id": "req_1",
      };
      return new Response(
        isStream ? streamOf(protocol, scene, init?.signal) : protocol.whole(scene),
        { headers },
      );
    },
  };
  return provider;
}

export function handlesIn(text: string, kind: string): string[] {
  return text.match(new RegExp(`\\[${kind}~\\w{6}]`, "g")) ?? [];
}

function protocolOf(url: string): Protocol {
  if (url.includes("/chat/")) return chat;
  return url.includes("/responses") ? responses : messages;
}

function print(event: Record<string, unknown> | string): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  return `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}

function streamOf(protocol: Protocol, scene: Scene, signal?: AbortSignal | null): ReadableStream {
  const { characters = 5, bytes = 4096, fault } = scene;
  const split = (text: string) => text.match(new RegExp(`.{1,${characters}}`, "gsu")) ?? [];
  const events = protocol.events(scene, split).map(print);
  if (fault) events.length = events.findIndex((event) => event.includes(FAULT));
  if (fault === "error") events.push(print(protocol.failure));
  let rest = new TextEncoder().encode(events.join(""));
  return new ReadableStream({
    start(controller) {
      signal?.addEventListener("abort", () => controller.error(signal.reason));
    },
    pull(controller) {
      if (rest.length > 0) controller.enqueue(rest.slice(0, bytes));
      else if (fault === "reset") controller.error(new TypeError("terminated"));
      else if (fault !== "stall") controller.close();
      rest = rest.subarray(bytes);
    },
  });
}
