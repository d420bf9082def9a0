import { rmSync } from "node:fs";
import { defineConfig } from "tsup";
import { notices } from "../../scripts/notices.js";
import { buildManual } from "./scripts/build-manual.js";

// The two builds run at once, so neither may clean.
rmSync("dist", { recursive: true, force: true });
buildManual("dist/playground/manual");

export default defineConfig([
  {
    entry: { index: "src/index.ts", worker: "src/work/worker.ts" },
    format: "esm",
    target: "es2023",
    removeNodeProtocol: false,
  },
  {
    entry: { playground: "playground/src/main.ts" },
    outDir: "dist/playground",
    publicDir: "playground/public",
    format: "esm",
    platform: "browser",
    target: "es2022",
    noExternal: [/./],
    minify: true,
    esbuildPlugins: [notices()],
  },
]);
