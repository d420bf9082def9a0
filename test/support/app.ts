import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { createApp } from "../../apps/server/src/app.js";
import { readSettings } from "../../apps/server/src/settings.js";
import { folder } from "./folder.js";
import { listen } from "./http.js";
import { lacks } from "./programs.js";
import { formatFile } from "./runs.js";
import { callerOf } from "./server.js";
import { newDatabase } from "./services.js";

export const WEBHOOK_SECRET = ["whsec", randomBytes(32).toString("base64")].join("_");

/** For `describe.for`: a name, a function that gives its environment, and whether to skip it. */
export const databases = () => [
  ["SQLite", async () => ({}), false],
  ["PostgreSQL", async () => (await newDatabase()).env, lacks("initdb", "pg_ctl")],
];

/**
 * The server's clock, standing still until a test lets seconds pass. The server polls by sleeping for
 * a second at most, and such a sleep is over in a moment.
 */
export function serverClock(start = Date.now()) {
  let now = start;
  return {
    now: () => now,
    async sleep(ms, signal) {
      const end = ms > 1000 ? now + ms : now;
      do await sleep(10, undefined, { signal }).catch(() => {});
      while (now < end && !signal?.aborted);
    },
    /** Leaves the server time to finish what it is doing before, and to look what is due after. */
    async pass(seconds) {
      await sleep(60);
      now += seconds * 1000;
      await sleep(60);
    },
  };
}

/** The server inside the test, so that it can have the test's clock. `format` is the YAML of the format `f`. */
export async function startApp({
  cwd = folder(),
  env = {},
  format = "",
  clock = serverClock(),
} = {}) {
  const formats = folder({ "format__f.md": formatFile(format) });
  const flags = ["--data", join(cwd, ".factgate"), "--formats", formats, "--log-level", "silent"];
  const all = { FACTGATE_WEBHOOK_SECRET: WEBHOOK_SECRET, ...env };
  // Flags' variables and the S3 client's keys are read from the process.
  onTestFinished(() => vi.unstubAllEnvs());
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const app = await createApp(readSettings(["node", "server", ...flags], all), all, clock);
  const stop = () => {
    const closing = app.close();
    app.server.closeAllConnections();
    return closing;
  };
  onTestFinished(stop);
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  return { app, url, clock, stop, call: callerOf(url) };
}

/** A backend that takes webhooks. `answer` gives the status, or nothing to leave the request open. */
export async function startBackend() {
  const backend = { deliveries: [], answer: () => 204, headers: {} };
  const { url } = await listen(async (request, response) => {
    const body = await text(request);
    backend.deliveries.push({
      path: request.url,
      headers: request.headers,
      body,
      data: JSON.parse(body).data,
    });
    const status = backend.answer();
    if (status) response.writeHead(status, { location: "/elsewhere", ...backend.headers }).end();
  });
  return Object.assign(backend, { format: `webhook_url: ${url}/hook` });
}
