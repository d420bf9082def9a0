// Rehearses a release against a registry of its own on loopback, and uses the result as a user would.
// It works on a copy of the built workspace, and publishes nowhere else.
import { deepStrictEqual, equal, match, ok } from "node:assert";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const TOOLS = [packageManager, "verdaccio@6.8", "publint@0.3", "@arethetypeswrong/cli@0.18"];
const EXPECTED_FILE =
  /^package\/(?:package\.json|README\.md|LICENSE|(?:contract|policy)\.schema\.json|(?:apps\/\w+\/)?(?:bin|dist)\/.+)$/;
const PUBLISHED = [
  "--filter",
  "@factgate/*",
  "--filter",
  "factgate",
  "--config.ignore-scripts=true",
];

const work = mkdtempSync(join(tmpdir(), "factgate-release-"));
const children = [];
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
  rmSync(work, { recursive: true, force: true });
});

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const env = {
  ...process.env,
  PATH: `${join(work, "tools/node_modules/.bin")}:${process.env.PATH}`,
};

function run(cwd, program, args, settings = {}) {
  return execFileSync(program, args, {
    cwd,
    env: { ...env, ...settings },
    encoding: "utf8",
    stdio: "pipe",
  });
}

/** A new project outside the checkout, with these installed. */
function project(name, ...installArgs) {
  const folder = join(work, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  run(folder, "npm", ["install", "--no-audit", "--no-fund", ...installArgs]);
  return folder;
}

/** Starts a program on a free port, and gives its URL once it answers. */
async function serve(cwd, program, argsFor) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const child = spawn(program, argsFor(port), { cwd, env, stdio: ["ignore", "ignore", "inherit"] });
  children.push(child);
  child.unref();
  const url = `http://127.0.0.1:${port}/`;
  const deadline = Date.now() + 60_000;
  while (!(await fetch(url).catch(() => false))) {
    ok(child.exitCode === null && Date.now() < deadline, `${program} did not start`);
    await sleep(200);
  }
  return url;
}

function startRegistry() {
  const open = { access: "$all", publish: "$all" };
  const config = { storage: join(work, "storage"), uplinks: {}, packages: { "**": open } };
  writeFileSync(join(work, "verdaccio.yaml"), JSON.stringify(config));
  return serve(work, "verdaccio", (port) => [
    "--config",
    "verdaccio.yaml",
    "--listen",
    `127.0.0.1:${port}`,
  ]);
}

function versionedCopy() {
  const copy = join(work, "workspace");
  run(work, "cp", ["-a", root, copy]);
  if (readdirSync(join(copy, ".changeset")).some((name) => name.endsWith(".md"))) {
    run(copy, "node_modules/.bin/changeset", ["version"]);
  }
  // The apps print their version, so they are built again.
  run(copy, "pnpm", ["--filter", "./apps/*", "build"]);
  return copy;
}

function checkTarballs(copy) {
  const folder = join(work, "tarballs");
  run(copy, "pnpm", [...PUBLISHED, "pack", "--pack-destination", folder]);
  for (const tarball of readdirSync(folder)) {
    const files = run(folder, "tar", ["-tzf", tarball]).trim().split("\n");
    deepStrictEqual(
      files.filter((file) => !EXPECTED_FILE.test(file) || /\.test\./.test(file)),
      [],
    );
    deepStrictEqual(
      ["package/LICENSE", "package/README.md"].filter((file) => !files.includes(file)),
      [],
    );
    run(folder, "publint", ["run", tarball, "--strict"]);
    run(folder, "attw", [tarball, "--profile", "esm-only", "--no-definitely-typed"]);
  }
  return readdirSync(folder).map((name) => join(folder, name));
}

function publish(copy, registry) {
  const userConfig = join(work, "npmrc");
  writeFileSync(
    userConfig,
    `registry=${registry}\n${registry.slice("http:".length)}:_authToken=none\n`,
  );
  const onlyHere = Object.fromEntries(
    Object.entries({ userconfig: userConfig, registry }).flatMap(([name, value]) => [
      [`npm_config_${name}`, value],
      [`NPM_CONFIG_${name.toUpperCase()}`, value],
    ]),
  );
  const rehearsal = run(
    copy,
    "sh",
    ["-c", 'pnpm "$@" publish --dry-run --no-git-checks 2>&1', "sh", ...PUBLISHED],
    onlyHere,
  );
  deepStrictEqual([...new Set(rehearsal.match(/(?<=Publishing to )\S+/g))], [registry]);
  // What `pnpm release` does after its build.
  run(copy, "node", ["scripts/set-repository.js"], { GITHUB_REPOSITORY: "owner/name" });
  const settings = { ...onlyHere, npm_config_ignore_scripts: "true" };
  run(copy, "node_modules/.bin/changeset", ["publish", "--no-git-tag"], settings);
}

/** The command, and the library entry with its types. */
function checkFactgate(folder) {
  checkCommand(folder);
  const program = `import { defineContract, project } from "factgate";
    console.log(project(defineContract({ schema: "a", include: ["id"] }), { id: 7 }).facts.id);`;
  for (const name of ["main.mjs", "main.mts"]) writeFileSync(join(folder, name), program);
  equal(run(folder, "node", ["main.mjs"]), "7\n");
  const flags = ["--noEmit", "--strict", "--module", "nodenext"];
  run(folder, join(root, "node_modules/.bin/tsc"), [...flags, "main.mts"]);
}

function checkCommand(folder) {
  const args = ["project", "samples/cold-chain.json", "--output", "summary"];
  match(run(join(root, "examples"), join(folder, "node_modules/.bin/factgate"), args), /^T-0412/);
}

async function checkServer(folder) {
  const url = await serve(folder, "node_modules/.bin/factgate-server", (port) => ["--port", port]);
  match(await (await fetch(url)).text(), /factgate playground/);
  equal((await fetch(`${url}playground.js`)).status, 200);
  const post = async (path, body) => {
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(url + path, request)).json();
  };
  const schema = { type: "object", additionalProperties: false };
  const { id } = await post("v1/formats/default/runs", {
    output_schema: { name: "empty", schema },
  });
  deepStrictEqual(await post(`v1/runs/${id}/output`, {}), { accepted: true });
}

project("tools", ...TOOLS);
const registry = await startRegistry();
const copy = versionedCopy();
const tarballs = checkTarballs(copy);
checkFactgate(
  project(
    "tarball",
    tarballs.find((file) => /factgate-\d[^/]*$/.test(file)),
  ),
);
console.log(`${tarballs.length} tarballs are clean.`);
publish(copy, registry);

const fromRehearsal = `--@factgate:registry=${registry}`;
const compact = project("compact", fromRehearsal, "@factgate/compact");
deepStrictEqual(
  readdirSync(join(compact, "node_modules")).filter((name) => name[0] !== "."),
  ["@factgate"],
);
deepStrictEqual(readdirSync(join(compact, "node_modules/@factgate")), [
  "compact",
  "detect",
  "path",
]);
run(compact, "node", ["-e", 'require("@factgate/compact").compact({})']);
checkCommand(project("cli", fromRehearsal, "@factgate/cli"));
await checkServer(project("server", fromRehearsal, "@factgate/server"));
const published = await (await fetch(`${registry}factgate/latest`)).json();
equal(published.repository.url, "git+https://github.com/owner/name.git");
checkFactgate(project("published", published.dist.tarball));
console.log("The published packages install and work.");

checkFactgate(project("git", "--allow-git=root", `git+${pathToFileURL(root)}`));
console.log("factgate installs from Git.");
