import { existsSync } from "node:fs";
import { join } from "node:path";

/** The project's own copy, which `.ci/run` installs. One on the PATH may hold somebody's login, and is never run. */
export function agentPath(name: "claude" | "codex"): string {
  return join(process.env.FACTGATE_TEST_AGENTS ?? "/nowhere", "node_modules/.bin", name);
}

/** Whether the tests of the coding agents must be skipped. In CI that is an error. */
export function lacksAgents(): boolean {
  if (existsSync(agentPath("claude")) && existsSync(agentPath("codex"))) return false;
  const need = "Claude Code and Codex, installed from npm into the folder FACTGATE_TEST_AGENTS";
  if (process.env.FACTGATE_TEST_SKIP === "never") throw new Error(`The tests need ${need}.`);
  console.warn(`Skipping the tests that need ${need}.`);
  return true;
}
