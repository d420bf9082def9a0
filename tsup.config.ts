import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

/** Each `dist/<name>.js` that the package exports is built from `src/<name>.ts`. */
function entries(): string[] {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const built = JSON.stringify(exports).matchAll(/\.\/dist\/([\w-]+)\.js/g);
  return Array.from(built, ([, name]) => `src/${name}.ts`);
}

/** The build of every package. tsup finds this file by looking upwards from the package. */
export default defineConfig({
  entry: entries(),
  format: "esm",
  target: "es2023",
  clean: true,
  removeNodeProtocol: false,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
});
