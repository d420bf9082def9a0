import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const at = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

export const CLI = at("apps/cli/bin/factgate.js");
export const SERVER = at("apps/server/bin/factgate-server.js");
export const EXAMPLES = at("examples");
export const CONTRACTS = at("examples/okf-contracts");

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "factgate-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs Node with these arguments and a free port, and gives the origin once it answers. */
export async function startListener(...args) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const child = spawn(process.execPath, [...args, port], {
    cwd: new URL(".", import.meta.url),
    stdio: "ignore",
  });
  child.unref();
  process.on("exit", () => child.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}`;
  while (child.exitCode === null && !(await fetch(url).catch(() => false))) await sleep(100);
  return url;
}
