import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished, vi } from "vitest";

export { freePort } from "./free-port.js";

/** A server on loopback that lasts for one test. */
export async function listen(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close, server };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 40_000, interval: 50 });

export const untilOk = (url: string) =>
  eventually(async () => {
    const { ok, status } = await fetch(url);
    if (!ok) throw new Error(`${url} gives ${status}`);
  });
