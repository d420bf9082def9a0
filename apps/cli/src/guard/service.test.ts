import { once } from "node:events";
import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { handleAfter, provider, startService } from "#test/guard.js";
import { eventually, listen } from "#test/http.js";

const ROUTE = "/openai/chat/completions";
const CHUNK = `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content: "Hi. " } }] })}\n\n`;
const echo = ({ body }) => ({ choices: [{ message: { content: handleAfter(body, "I am") } }] });

function post(origin, { padding = 0, ...init } = {}) {
  const content = `${"so it goes ".repeat(padding / 11)}I am ada@example.com.`;
  const body = JSON.stringify({ messages: [{ role: "user", content }] });
  return fetch(origin + ROUTE, { method: "POST", body, ...init });
}

/** With headers that `fetch` does not let us set. */
async function statusWith(origin, headers) {
  const [response] = await once(request(`${origin}/openai/models`, { headers }).end(), "response");
  return response.resume().statusCode;
}

describe.each([
  ["a small request", 0],
  ["a request for another thread", 100_000],
])("%s", (_, padding) => {
  test("is guarded, and its compressed answer is revealed", async () => {
    const { url, requests } = await provider((given, response) => {
      response.writeHead(200, { "content-encoding": "gzip", "x-request-id": "r1" });
      response.end(gzipSync(JSON.stringify(echo(given))));
    });
    const { origin } = await startService(url);
    const response = await post(origin, { padding, headers: { authorization: "Bearer made-up" } });

    expect((await response.json()).choices[0].message.content).toBe("ada@example.com");
    expect(response.headers.get("x-request-id")).toBe("r1");
    expect(requests[0].body).not.toContain("ada@");
    expect(requests[0].headers).toMatchObject({
      authorization: "Bearer made-up",
      host: new URL(url).host,
    });
  });

  test("has an abort reach the provider, and a broken stream reach the agent", async () => {
    const streams = [];
    const { url } = await provider((_, response) => {
      streams.push(response);
      if (streams.length === 1) return;
      response.setHeader("content-type", "text/event-stream").write(CHUNK);
    });
    const { origin } = await startService(url);

    const leaving = new AbortController();
    const unanswered = post(origin, { padding, signal: leaving.signal });
    await eventually(() => expect(streams).toHaveLength(1));
    leaving.abort();
    await expect(unanswered).rejects.toThrow();
    await eventually(() => expect(streams[0].destroyed).toBe(true));

    await (await post(origin, { padding })).body.cancel();
    await eventually(() => expect(streams[1].destroyed).toBe(true));

    const broken = await post(origin, { padding });
    streams[2].destroy();
    await expect(broken.text()).rejects.toThrow("terminated");
  });
});

test("threads share a key, and so do replicas with FACTGATE_KEY", async () => {
  const { url, requests } = await provider(echo);
  const keyed = { env: { FACTGATE_KEY: "made-up" } };
  const services = await Promise.all([{}, keyed, keyed].map((one) => startService(url, [], one)));
  await post(services[0].origin, { padding: 100_000 });
  for (const { origin } of services) await post(origin);

  const [thread, main, one, other] = requests.map(({ body }) => handleAfter(body, "I am"));
  expect([thread, one]).toEqual([main, other]);
  expect(main).not.toBe(one);
  expect(services[0].output.stderr).toContain("FACTGATE_KEY is not set");
});

test("refuses pages, other hosts, WebSockets, other routes and too much, and sends none on", async () => {
  const { url, requests } = await provider(echo);
  const { origin } = await startService(url);

  expect(await statusWith(origin, { origin: "https://site.test" })).toBe(403);
  expect(await statusWith(origin, { "sec-fetch-site": "cross-site" })).toBe(403);
  expect(await statusWith(origin, { host: "site.test" })).toBe(403);
  expect(await statusWith(origin, { connection: "upgrade", upgrade: "websocket" })).toBe(426);
  expect((await fetch(`${origin}/openai/files`)).status).toBe(403);
  expect((await fetch(`${origin}/v1/models`)).status).toBe(404);
  expect((await post(origin, { body: "{" })).status).toBe(400);
  expect((await post(origin, { padding: 34e6 })).status).toBe(413);
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  expect(requests).toEqual([]);
});

test("keeps back the headers of one connection", async () => {
  const { url, requests } = await provider(() => ({ data: [] }));
  const { origin } = await startService(url);
  const headers = { upgrade: "h2c", "http2-settings": "a", "x-forwarded-for": "192.0.2.1" };

  expect(await statusWith(origin, { connection: "upgrade, http2-settings", ...headers })).toBe(200);
  for (const name of Object.keys(headers)) expect(requests[0].headers).not.toHaveProperty(name);
});

test("a redirect, and a provider that is down, are a 502", async () => {
  const elsewhere = await provider(echo);
  const { url, close } = await listen((_, response) => {
    response.writeHead(307, { location: elsewhere.url, connection: "close" }).end();
  });
  const { origin } = await startService(url);

  const redirected = await post(origin);
  close();
  const down = await post(origin);
  expect([redirected.status, down.status, elsewhere.requests]).toEqual([502, 502, []]);
  expect((await redirected.json()).error.message).toContain("redirects");
  expect((await down.json()).error.message).toContain("ECONNREFUSED");
});

test("reaches a provider through HTTPS_PROXY", async () => {
  const asked = [];
  const proxy = await listen(() => {});
  proxy.server.on("connect", ({ url }, socket) => {
    asked.push(url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  // Loopback is never proxied, so our own server goes by a spelling that is not taken for it.
  const host = `[::ffff:7f00:1]:${new URL(proxy.url).port}`;
  const { origin } = await startService(`https://${host}`, [], {
    env: { HTTPS_PROXY: proxy.url },
  });

  expect((await post(origin)).status).toBe(502);
  expect(asked).toEqual([host]);
});

test("finishes an answer under way before it ends", async () => {
  const streams = [];
  const { url } = await provider((_, response) => {
    streams.push(response);
    response.setHeader("content-type", "text/event-stream").write(CHUNK);
  });
  const { origin, child, ended } = await startService(url);
  const response = await post(origin, { padding: 100_000 });
  child.kill("SIGTERM");
  await eventually(() => expect(fetch(`${origin}/healthz`)).rejects.toThrow());
  streams[0].end("data: [DONE]\n\n");

  expect(await response.text()).toContain("[DONE]");
  expect((await ended).status).toBe(0);
});
