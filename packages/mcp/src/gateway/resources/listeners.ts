import { getOwn, listAt } from "@factgate/path/internal";
import type { JSONRPCMessage } from "@modelcontextprotocol/server";
import type { Library } from "./library.js";

/**
 * Subscribes to the resources that a client of the 2026 revision listens for. The SDK answers
 * `subscriptions/listen` without a handler, so the messages are read as they pass.
 */
export class Listeners {
  readonly #urisById = new Map<unknown, string[]>();

  /** Gives the URIs that the message starts or stops listening for. */
  note(message: JSONRPCMessage): string[] {
    if (!("method" in message)) return [];
    const { method, params } = message;
    if (method === "subscriptions/listen" && "id" in message) {
      const asked = listAt(getOwn(params, "notifications"), "resourceSubscriptions");
      const uris = asked.filter((uri) => typeof uri === "string");
      this.#urisById.set(message.id, uris);
      return uris;
    }
    if (method !== "notifications/cancelled") return [];
    const uris = this.#urisById.get(params?.requestId) ?? [];
    this.#urisById.delete(params?.requestId);
    return uris;
  }

  /** A URI that no server offers is never heard of. */
  async apply(library: Library, uris = [...this.#urisById.values()].flat()): Promise<void> {
    const changes = uris.map(async (uri) => {
      const { bridge } = await library.ownerOf(uri);
      await bridge.subscriptions.set(uri, [...this.#urisById.values()].flat().includes(uri));
    });
    await Promise.allSettled(changes);
  }
}
