import { rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";
import { countReporter } from "./test/support/count-reporter.js";

const SERVER = "apps/server/**/*.test.ts";
const SLOW = "{apps,packages,examples,test}/**/*.slow.test.ts";

const POSTGRES = "test/support/shared-postgres.ts";
const BROWSER = "test/support/shared-browser.ts";

// No command that a test starts may keep its state in the real home folder.
const STATE_HOME = join(tmpdir(), `factgate-state-${process.pid}`);
process.once("exit", () => rmSync(STATE_HOME, { recursive: true, force: true }));

export default defineConfig({
  resolve: { alias: { "#test": fileURLToPath(new URL("test/support", import.meta.url)) } },
  test: {
    env: { XDG_STATE_HOME: STATE_HOME },
    setupFiles: ["test/support/setup.ts"],
    reporters: ["default", countReporter],
    // Starting a process and loading the libraries takes longer than most files' tests do.
    isolate: false,
    // Node loads a built package once, as it does for a user. Vite would transform it first.
    server: { deps: { external: [/\/(?:apps|packages)\/[^/]+\/dist\//] } },
    // By default a core is left free, but many tests mostly wait for a process or a database.
    maxWorkers: availableParallelism(),
    // Generous, because many tests start real processes. No test asserts speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // A project's `globalSetup` runs only when one of its files does.
    projects: [
      {
        extends: true,
        test: {
          name: "quick",
          include: ["{apps,packages,examples,test}/**/*.test.ts"],
          exclude: [...defaultExclude, SERVER, SLOW],
        },
      },
      {
        extends: true,
        test: {
          name: "server",
          include: [SERVER],
          exclude: [...defaultExclude, SLOW],
          globalSetup: [POSTGRES],
        },
      },
      {
        extends: true,
        test: {
          name: "slow",
          include: [SLOW],
          globalSetup: [POSTGRES, BROWSER],
          // One file at a time, since the browser has one clipboard.
          maxWorkers: 1,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
