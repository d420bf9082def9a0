import { once } from "node:events";
import { dirname } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { CLI } from "./cli.js";
import { folder } from "./folder.js";
import { eventually, listen } from "./http.js";
import { start } from "./programs.js";

/** A provider on loopback, which keeps each request. What `answer` returns, it sends as JSON. */
export async function provider(answer) {
  const requests = [];
  const { url } = await listen(async (message, response) => {
    const request = { url: message.url, headers: message.headers, body: await text(message) };
    requests.push(request);
    const json = await answer(request, response);
    if (json === undefined) return;
    response.setHeader("content-type", "application/json").end(JSON.stringify(json));
  });
  return { url, requests };
}

/** Starts `factgate guard` before the provider at `url`, with nothing of this machine's environment. */
export function startGuard(url: string, args: string[], { cwd = folder(), env = {} } = {}) {
  const providers = ["--anthropic", url, "--openai", `${url}/v1`];
  const { child, stop } = start(process.execPath, [CLI, "guard", ...providers, ...args], {
    cwd,
    env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: folder(), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  onTestFinished(() => void stop("SIGTERM"));
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...output }));
  return { child, output, ended };
}

/** `factgate guard --port`, once it listens. */
export async function startService(url: string, args: string[] = [], options = {}) {
  const guard = startGuard(url, ["--port", "0", ...args], options);
  const origin = await eventually(() => {
    const [, found] = /Guarding (\S+)\/anthropic/.exec(guard.output.stderr) ?? [];
    if (!found) throw new Error(`It does not listen. ${guard.output.stderr}`);
    return found;
  });
  return { ...guard, origin };
}

/** The first handle after a text. */
export function handleAfter(body: string, before: string): string | undefined {
  return /\[\w+~\w{6}\]/.exec(body.slice(body.lastIndexOf(before)))?.[0];
}
