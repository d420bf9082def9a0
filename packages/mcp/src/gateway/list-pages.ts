import { getOwn } from "@factgate/path/internal";
import type { Client } from "@modelcontextprotocol/client";
import { ServerFailure } from "./failure.js";
import { send } from "./send.js";

const MAX_PAGES = 1000;

/** The items under `key` from all pages of a list, and the least `ttlMs` that a page gives. */
export async function listPages(client: Client, method: string, key: string, timeout: number) {
  const pages: unknown[] = [];
  const cursors = new Set<string>();
  let ttlMs = Number.POSITIVE_INFINITY;
  let params = {};
  while (pages.length < MAX_PAGES) {
    const page = await send(client, { method, params }, { timeout });
    pages.push(getOwn(page, key));
    const [cursor, ttl] = [getOwn(page, "nextCursor"), getOwn(page, "ttlMs")];
    if (typeof ttl === "number") ttlMs = Math.min(ttlMs, ttl);
    if (typeof cursor !== "string" || cursors.has(cursor)) return { items: pages.flat(), ttlMs };
    cursors.add(cursor);
    params = { cursor };
  }
  throw new ServerFailure(`lists more than ${MAX_PAGES} pages of ${key}.`);
}
