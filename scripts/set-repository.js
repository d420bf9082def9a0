// Writes where the packages come from into their manifests. npm checks it against the provenance,
// and resolves the links of a README by it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

const { GITHUB_SERVER_URL: server = "https://github.com", GITHUB_REPOSITORY: name } = process.env;
if (!name) {
  console.error("Set GITHUB_REPOSITORY to the repository's owner/name.");
  process.exit(1);
}

const inside = (parent) => readdirSync(parent).map((folder) => `${parent}/${folder}`);
for (const directory of [undefined, ...inside("packages"), ...inside("apps")]) {
  const file = `${directory ?? "."}/package.json`;
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  if (manifest.private) continue;
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory };
  writeFileSync(file, `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
