import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "tsup";
import { bundled } from "../../scripts/bundled.js";

/** tsup inlines a package's types only if `paths` leads to them. */
function pathsToTypes(): Record<string, string[]> {
  const paths = readdirSync("../../packages").flatMap((name) => {
    const folder = resolve("../../packages", name);
    const { exports } = JSON.parse(readFileSync(resolve(folder, "package.json"), "utf8"));
    return Object.entries<{ types?: string }>(exports).flatMap(([subpath, { types }]) =>
      types ? [[`@factgate/${name}${subpath.slice(1)}`, [resolve(folder, types)]]] : [],
    );
  });
  return Object.fromEntries(paths);
}

/** The small packages are bundled in, because an install from a Git URL cannot fetch them. */
export default defineConfig({
  ...bundled({ alias: { ai: "./src/ai-runtime.ts" } }),
  noExternal: [/^(?!(?:zod|openai)\b)/],
  external: ["zod", "openai"],
  dts: {
    resolve: ["@standard-schema/spec"],
    // It stands above the first import, which is that of `ai`.
    banner: "// @ts-ignore Only guardTools needs these types, and the package is optional.",
    compilerOptions: { ignoreDeprecations: "6.0", paths: pathsToTypes() },
  },
});
