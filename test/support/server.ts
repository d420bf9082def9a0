import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { folder } from "./folder.js";
import { freePort, untilOk } from "./http.js";
import { start } from "./programs.js";

export const SERVER = fileURLToPath(
  new URL("../../apps/server/bin/factgate-server.js", import.meta.url),
);

export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** The built server as a process of its own, for one test. `restart` is a `kill -9` and a start. */
export async function startServer({ cwd = folder(), args = [], env = {}, port } = {}) {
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
  onTestFinished(() => stop());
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
