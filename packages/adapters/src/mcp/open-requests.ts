import { rounded, writeMessage } from "./line.js";
import type { ReplyFilter } from "./rpc.js";

/** A request of the client's that the server has not answered. */
export interface OpenRequest {
  readonly id: unknown;
  /** The id that the server knows it by. */
  readonly sentId: unknown;
  readonly filter: ReplyFilter;
  /** It stays open once nobody waits, or its late reply could meet another request's filter. */
  isAwaited: boolean;
}

/** The client's requests only. The server's have ids of their own. */
export class OpenRequests {
  readonly #byId = new Map<unknown, OpenRequest>();
  /** Many servers round a long id, so a reply is looked up by the rounded one. */
  readonly #bySentId = new Map<unknown, OpenRequest>();

  get(id: unknown): OpenRequest | undefined {
    return this.#byId.get(id);
  }

  /** Gives the id to send, which differs only if the server could mistake it for another. */
  add(id: unknown, filter: ReplyFilter): unknown {
    let sentId = id;
    while (this.#bySentId.has(rounded(sentId))) sentId = `factgate-${writeMessage(sentId)}`;
    const request = { id, sentId, filter, isAwaited: true };
    this.#byId.set(id, request);
    this.#bySentId.set(rounded(sentId), request);
    return sentId;
  }

  /** Closes the request that a reply with this id answers. */
  take(sentId: unknown): OpenRequest | undefined {
    const request = this.#bySentId.get(rounded(sentId));
    this.#bySentId.delete(rounded(sentId));
    if (request) this.#byId.delete(request.id);
    return request;
  }

  /** Stops waiting, and gives the ids that were waited for. */
  abandon(): unknown[] {
    const awaited = [...this.#byId.values()].filter(({ isAwaited }) => isAwaited);
    for (const request of awaited) request.isAwaited = false;
    return awaited.map(({ id }) => id);
  }
}
