import { defineConfig } from "tsup";
import { notices } from "../../scripts/notices.js";

/** One bundle with all dependencies: loading their few hundred files was half of the start-up time. */
export default defineConfig({
  entry: ["src/index.ts"],
  format: "esm",
  target: "es2023",
  clean: true,
  noExternal: [/./],
  minifyWhitespace: true,
  minifySyntax: true,
  removeNodeProtocol: false,
  esbuildPlugins: [notices()],
  esbuildOptions(options) {
    // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
    options.mainFields = ["module", "main"];
  },
  banner: {
    // Some dependencies are CommonJS, and need a `require` for Node's own modules.
    js: `#!/usr/bin/env node
import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);`,
  },
});
