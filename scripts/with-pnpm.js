// Installs the workspace and runs one root script, on a machine that has only Node and npm.
// pnpm comes through npx rather than corepack, under which turbo cannot find it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

function pnpm(...args) {
  const { status, error } = spawnSync("npx", ["--yes", packageManager, ...args], {
    cwd: root,
    stdio: "inherit",
    shell: process.platform === "win32",
    // A global install from a Git URL hands `--global` down, and pnpm would obey it.
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1", npm_config_global: "false" },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

console.error("Installing and building. The first time takes a minute or two.");
pnpm("install", "--frozen-lockfile", "--loglevel=error", "--config.confirm-modules-purge=false");
pnpm("--silent", "run", ...process.argv.slice(2));
