import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** Where the browser brings an authorisation server's answer. */
export interface Callback {
  readonly url: string;
  readonly state: string;
  /** The query of the first request that has our `state`. */
  readonly answer: Promise<URLSearchParams>;
  close(): void;
}

const HEADERS = { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" };

/** Any page can send the browser here, so a request without our `state` is refused and ends nothing. */
export async function listenForCallback(port: number): Promise<Callback> {
  const state = randomBytes(32).toString("base64url");
  const server = createServer();
  const answer = new Promise<URLSearchParams>((resolve) => {
    server.on("request", ({ url = "" }, response) => {
      const query = new URLSearchParams(url.slice(url.indexOf("?") + 1));
      if (!isSame(query.get("state") ?? "", state)) {
        response.writeHead(400, HEADERS).end("This is not the sign-in that factgate waits for.");
        return;
      }
      response.once("close", () => resolve(query));
      response.writeHead(200, HEADERS).end("You can close this tab and go back to the terminal.");
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address() as AddressInfo;
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}/callback`, state, answer, close };
}

function isSame(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}
