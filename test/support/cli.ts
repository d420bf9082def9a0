import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../apps/cli/bin/factgate.js", import.meta.url));

/** Runs the built command. A command line given as text is split at spaces. */
export function factgate(commandLine, { env = {}, ...options } = {}) {
  const args = Array.isArray(commandLine) ? commandLine : commandLine.split(" ");
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    env: { PATH: process.env.PATH, XDG_STATE_HOME: process.env.XDG_STATE_HOME, ...env },
    ...options,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}
