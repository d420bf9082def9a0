import { defineConfig } from "tsup";
import { bundled } from "../../scripts/bundled.js";

/** One bundle with all dependencies: loading their few hundred files was half of the start-up time. */
export default defineConfig({
  ...bundled(),
  entry: { index: "src/index.ts", "guard-thread": "src/guard/thread.ts" },
  noExternal: [/./],
  minifyWhitespace: true,
  minifySyntax: true,
});
