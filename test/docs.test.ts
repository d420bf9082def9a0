import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { contract } from "#test/contract";
import { anchorsOf, blocksOf, comparable, stepsOf } from "#test/markdown";
import { withContract } from "../packages/adapters/dist/index.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const inside = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  "README.md",
  "CONTRIBUTING.md",
  ...inside("docs/guides"),
  ...inside("docs").filter((page) => page.endsWith(".md")),
  ...["packages", "apps"].flatMap(inside).map((folder) => `${folder}/README.md`),
];

/** Runs a line as a shell would, with `factgate` standing for the built command. */
function shell(commandLine) {
  const define = `factgate() { "${process.execPath}" apps/cli/bin/factgate.js "$@"; }`;
  const script = `${define}\nexec 2>&1\n${commandLine}`;
  return spawnSync("sh", ["-c", script], { cwd: root, encoding: "utf8" }).stdout;
}

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  // guides.slow.test.ts follows a guide from its first block to its last.
  const blocks = page.startsWith("docs/guides/") ? [] : blocksOf(text);

  test("links lead somewhere", () => {
    const links = text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g);
    const broken = [...links].filter(([, path, anchor]) => {
      const file = path ? join(root, dirname(page), path) : join(root, page);
      return (
        !existsSync(file) || (anchor && !anchorsOf(readFileSync(file, "utf8")).includes(anchor))
      );
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  for (const [index, { language, body, line, isFollowedByOutput }] of blocks.entries()) {
    if (language === "js") {
      test(`the program on line ${line} runs`, () => {
        const options = { cwd: join(root, "examples"), input: body, encoding: "utf8" };
        const { status, stdout, stderr } = spawnSync(
          process.execPath,
          ["--input-type=module"],
          options,
        );
        expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
        if (isFollowedByOutput) expect(comparable(stdout)).toBe(comparable(blocks[index + 1].body));
      });
    }
    if (language === "yaml example") {
      test(`the contract on line ${line} gives the view that is shown`, async () => {
        const [keys, reply, view] = body.split(/\n--- (?:reply|view)\n/);
        expect(await withContract(contract(keys), () => reply)()).toEqual(JSON.parse(view));
      });
    }
    if (language === "console") {
      test(`the commands on line ${line} print what is shown`, () => {
        for (const { command, output } of stepsOf(body)) {
          expect(comparable(shell(command))).toBe(comparable(output));
        }
      });
    }
  }
});
