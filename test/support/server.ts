import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { afterAll, onTestFinished } from "vitest";
import { folder, lastingFolder } from "./folder.js";
import { freePort, untilOk } from "./http.js";
import { start } from "./programs.js";

export const SERVER = fileURLToPath(
  new URL("../../apps/server/bin/factgate-server.js", import.meta.url),
);

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The built server as a process of its own, for one test. `restart` is a `kill -9` and a start. */
export const startServer = ({ cwd = folder(), ...options } = {}) =>
  launch({ cwd, ...options }, onTestFinished);

/**
 * One server for the tests of a file that do not mind each other's runs, since a start costs more
 * than most tests do. The function gives it, and starts it for the first test that asks.
 */
export function shareServer(options = {}) {
  const cleanUps = [];
  let started: ReturnType<typeof launch> | undefined;
  afterAll(async () => {
    for (const cleanUp of cleanUps.reverse()) await cleanUp();
  });
  function startOnce() {
    const cwd = lastingFolder(options.files ?? {});
    cleanUps.push(() => rmSync(cwd, { recursive: true }));
    return launch({ ...options, cwd }, (stop) => cleanUps.push(stop));
  }
  return () => {
    started ??= startOnce();
    return started;
  };
}

async function launch({ cwd, args = [], env = {}, port }, atEnd) {
  const chosen = port ?? (await freePort());
  const { child, stop, exited } = start(
    process.execPath,
    [SERVER, "--port", `${chosen}`, ...args],
    {
      cwd,
      env: { PATH: process.env.PATH, ...env },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  atEnd(() => stop());
  const url = `http://127.0.0.1:${chosen}`;

  const call = callerOf(url);

  const restart = async () => {
    await stop();
    return startServer({ cwd, args, env, port: chosen });
  };
  const server = { url, cwd, child, call, stop, exited, restart, log: "" };
  child.stdout.on("data", (chunk) => {
    server.log += chunk;
  });
  await untilOk(`${url}/readyz`);
  return server;
}

/** `route` is such as `POST /v1/project`. Text and bytes are sent as they are, the rest as JSON. */
export function callerOf(url) {
  return async (route, body, headers = {}) => {
    const [method, path] = route.split(" ");
    const isRaw = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(url + path, {
      method,
      headers: { ...(body !== undefined && { "content-type": "application/json" }), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  };
}
