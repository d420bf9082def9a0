import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { countReporter } from "./test/support/count-reporter.js";

export default defineConfig({
  resolve: { alias: { "#test": fileURLToPath(new URL("test/support", import.meta.url)) } },
  test: {
    include: ["{apps,packages,examples,test}/**/*.test.ts"],
    setupFiles: ["test/support/setup.ts"],
    reporters: ["default", countReporter],
    // By default a core is left free, but many tests mostly wait for a process or a database.
    maxWorkers: availableParallelism(),
    // Generous, because many tests start real processes. No test asserts speed.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
