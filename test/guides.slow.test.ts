// Follows each guide as a user would: in a folder of its own, with the packed `factgate` installed.
import { execFile, execFileSync, spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { beforeAll, expect, test } from "vitest";
import { agentPath, lacksAgents } from "#test/coding-agents";
import { folder, lastingFolder } from "#test/folder";
import { provider } from "#test/guard";
import { blocksOf, comparable, stepsOf } from "#test/markdown";
import { scriptedProvider } from "#test/model/provider";

const root = fileURLToPath(new URL("..", import.meta.url));
const HOME = "/home/me/shop";
const INSTALL_MS = 300_000;

// What the test's own package manager put there would lead back to the checkout.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config)|prefix$|^NODE_PATH$/i.test(name),
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((path) => !path.startsWith(root))
    .join(":"),
  npm_config_audit: "false",
  npm_config_loglevel: "error",
  npm_config_prefer_offline: "true",
};
const run = (cwd, script) => execFileSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });

let installed: string;

// Packed from a copy without scripts, which would build the checkout again under the other tests.
beforeAll(() => {
  const { scripts, ...manifest } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const work = lastingFolder({ "packed/package.json": manifest, "project/package.json": {} });
  const packed = join(work, "packed");
  for (const path of manifest.files)
    cpSync(join(root, path), join(packed, path), { recursive: true });
  run(packed, "npm pack");
  installed = join(work, "project");
  run(installed, `npm install ${packed}/factgate-*.tgz`);
  return () => rmSync(work, { recursive: true });
}, INSTALL_MS);

/** A copy of the one install. It stands beside the tarball too, since npm notes a relative path. */
function newProject() {
  const project = mkdtempSync(`${installed}-`);
  cpSync(installed, project, { recursive: true, verbatimSymlinks: true });
  return project;
}

function typeErrorsIn(cwd, ...flags) {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const files = readdirSync(cwd).filter((name) => /\.m?ts$/.test(name));
  const args = [tsc, "--noEmit", "--strict", "--module", "nodenext", ...flags, ...files];
  return files.length > 0
    ? spawnSync(process.execPath, args, { cwd, encoding: "utf8" }).stdout
    : "";
}

/** A shell with nothing of this machine's environment, in which every model is a scripted one. */
async function shellIn(cwd: string) {
  const scripted = scriptedProvider();
  const { url } = await provider(async ({ url, body }, response) => {
    const answer = await scripted.fetch(url, { body });
    response.setHeaders(answer.headers).end(await answer.text());
  });
  const env = {
    PATH: [dirname(agentPath("claude")), dirname(process.execPath), "/usr/bin", "/bin"].join(":"),
    HOME: folder(),
    TMPDIR: folder(),
    ANTHROPIC_API_KEY: "made-up",
    ANTHROPIC_BASE_URL: url,
    OPENAI_BASE_URL: `${url}/v1`,
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    npm_config_update_notifier: "false",
  };
  return async (script: string) => {
    const args = ["-ec", `exec </dev/null 2>&1\n${script}`];
    const { stdout } = await promisify(execFile)("sh", args, { cwd, env }).catch((error) => {
      throw new Error(error.message + error.stdout);
    });
    return stdout;
  };
}

test.for(readdirSync(join(root, "docs/guides")))(
  "%s works as written",
  { timeout: INSTALL_MS },
  async (name, { skip }) => {
    skip(name === "coding-agent.md" && lacksAgents());
    const cwd = newProject();
    const shell = await shellIn(cwd);
    const text = readFileSync(join(root, "docs/guides", name), "utf8").replaceAll(HOME, cwd);
    for (const { language, body, file } of blocksOf(text)) {
      if (file) {
        mkdirSync(dirname(join(cwd, file)), { recursive: true });
        writeFileSync(join(cwd, file), body);
      } else if (language === "sh" && body.startsWith("npm ")) {
        run(cwd, body); // Only an install needs this machine's settings.
      } else if (language === "sh") {
        await shell(body);
      } else {
        expect(language).toBe("console");
        for (const { command, output } of stepsOf(body)) {
          expect(comparable(await shell(command))).toBe(comparable(output));
        }
      }
    }
    expect(typeErrorsIn(cwd, "--skipLibCheck")).toBe("");
  },
);

test(
  "the entry loads and is typed without the optional package ai",
  () => {
    const cwd = newProject();
    const program = `import { compileFacts, defineContract } from "factgate";
    const facts = compileFacts(defineContract({ schema: "a", include: [{ source: "n", type: "number" }] }));
    // @ts-expect-error The contract has no such fact.
    facts({}).other;
    console.log(facts({ n: 1 }).n);`;
    for (const name of ["main.mts", "main.mjs"]) writeFileSync(join(cwd, name), program);
    expect(readdirSync(join(cwd, "node_modules"))).not.toContain("ai");
    expect(run(cwd, "node main.mjs")).toBe("1\n");
    expect(run(cwd, `node -p 'typeof require("factgate").guardTools'`)).toBe("function\n");
    expect(typeErrorsIn(cwd)).toBe("");
  },
  INSTALL_MS,
);
