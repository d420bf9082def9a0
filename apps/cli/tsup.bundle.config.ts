import { defineConfig } from "tsup";

/** The command with all its dependencies, which an install from a Git URL gets. */
export default defineConfig({
  entry: { factgate: "src/index.ts" },
  outDir: "../../dist",
  format: "esm",
  target: "es2023",
  clean: true,
  noExternal: [/./],
  removeNodeProtocol: false,
  banner: {
    // gray-matter is CommonJS, and needs a `require` for Node's own modules.
    js: `#!/usr/bin/env node
import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);`,
  },
});
