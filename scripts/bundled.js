import { notices } from "./notices.js";

/** tsup's options for a bundle that holds its dependencies. `alias` puts one module in another's place. */
export function bundled({ alias = {} } = {}) {
  return {
    entry: ["src/index.ts"],
    format: "esm",
    target: "es2023",
    clean: true,
    removeNodeProtocol: false,
    esbuildPlugins: [notices(), onlyEnglishZod()],
    esbuildOptions(options) {
      options.alias = alias;
      // jsonc-parser's `main` loads its parts in a way that no bundler can follow.
      options.mainFields = ["module", "main"];
    },
    banner: {
      // Some dependencies are CommonJS, and need a `require` for Node's own modules.
      js: `import { createRequire as bundleRequire } from "node:module";
const require = bundleRequire(import.meta.url);`,
    },
  };
}

/** A dependency that imports zod whole keeps all its languages, which each start would compile. */
function onlyEnglishZod() {
  return {
    name: "only-english-zod",
    setup({ onLoad }) {
      onLoad({ filter: /[\\/]zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
        contents: 'export { default as en } from "./en.js";',
      }));
    },
  };
}
