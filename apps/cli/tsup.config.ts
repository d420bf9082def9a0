import { defineConfig } from "tsup";
import { bundled } from "../../scripts/bundled.js";

/** One bundle with all dependencies: loading their few hundred files was half of the start-up time. */
export default defineConfig({
  ...bundled(),
  noExternal: [/./],
  minifyWhitespace: true,
  minifySyntax: true,
});
