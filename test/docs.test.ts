import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { contract } from "#test/contract";
import { withContract } from "../packages/adapters/dist/index.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const inside = (folder) => readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
const pages = [
  "README.md",
  ...inside("docs").filter((page) => page.endsWith(".md")),
  ...["packages", "apps"].flatMap(inside).map((folder) => `${folder}/README.md`),
];

function blocksOf(text) {
  const blocks = text.matchAll(/^(?<fence>`{3,})(?<language>[\w ]*)\n(?<body>.*?)^\k<fence>$/gms);
  return Array.from(blocks, ({ 0: whole, groups, index }) => ({
    ...groups,
    line: text.slice(0, index).split("\n").length,
    isFollowedByOutput: text.startsWith("\n\n```text\n", index + whole.length),
  }));
}

/** Runs a line as a shell would, with `factgate` standing for the built command. */
function shell(commandLine) {
  const define = `factgate() { "${process.execPath}" apps/cli/bin/factgate.js "$@"; }`;
  const script = `${define}\nexec 2>&1\n${commandLine}`;
  return spawnSync("sh", ["-c", script], { cwd: root, encoding: "utf8" }).stdout;
}

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(root, page), "utf8");
  const blocks = blocksOf(text);

  test("links lead somewhere", () => {
    const targets = Array.from(
      text.matchAll(/\]\((?!https?:|#)([^)#\s]+)/g),
      ([, target]) => target,
    );
    expect(targets.filter((target) => !existsSync(join(root, dirname(page), target)))).toEqual([]);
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
        if (isFollowedByOutput) expect(stdout).toBe(blocks[index + 1].body);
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
        for (const step of body.split(/^\$ /m).slice(1)) {
          const [, command, output] = step.match(/^(.*?[^\\])\n(.*)$/s);
          expect(shell(command).trimEnd()).toBe(output.trimEnd());
        }
      });
    }
  }
});
