import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

/** An esbuild plugin that writes the licences of all bundled packages to NOTICES.txt, as they ask. */
export function notices() {
  return {
    name: "notices",
    setup({ initialOptions, onEnd }) {
      onEnd(({ metafile }) => {
        const matches = Object.keys(metafile?.inputs ?? {}).map((file) =>
          PACKAGE_FOLDER.exec(file),
        );
        const names = new Map(matches.filter(Boolean).map(([folder, name]) => [folder, name]));
        const texts = [...names].map(([folder, name]) => `# ${name}\n\n${licenceIn(folder)}`);
        mkdirSync(initialOptions.outdir, { recursive: true });
        writeFileSync(join(initialOptions.outdir, "NOTICES.txt"), texts.sort().join("\n\n"));
      });
    },
  };
}

function licenceIn(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return file ? read(file) : JSON.parse(read("package.json")).license;
}
