import { equal } from "node:assert";
import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, CONTRACTS, EXAMPLES, temporaryFolder } from "./programs.js";
import { figure, median, printGoal } from "./race.js";
import { webhooks } from "./replies.js";

const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const PARSE_EACH_LINE = `let rest = "", count = 0;
  for await (const chunk of (await import("node:fs")).createReadStream(process.argv[1], "utf8")) {
    const lines = (rest + chunk).split("\\n");
    rest = lines.pop();
    for (const line of lines) count += Boolean(JSON.parse(line));
  }
  console.log(count);`;

// Reading extra certificates would add the same time to both sides, and flatter the ratio.
delete process.env.NODE_EXTRA_CA_CERTS;

function timed(args, stdout = "pipe") {
  const start = performance.now();
  const run = spawnSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", stdout, "pipe"],
  });
  equal(run.status, 0, run.stderr);
  return { ...run, ms: performance.now() - start };
}

const small = [CLI, "project", join(EXAMPLES, "samples/cold-chain.json"), "--contracts", CONTRACTS];
equal(JSON.parse(timed(small).stdout).matched.length, 1);
const pairs = Array.from({ length: 21 }, () => [timed(small).ms, timed(["-e", ""]).ms]);
const [ours, empty] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
console.log(
  `\n## factgate project, one small file\n${figure(ours)} ms; an empty Node takes ${figure(empty)} ms`,
);
printGoal("times an empty Node", ours / empty, { atMost: 6 });

const folder = temporaryFolder();
const [input, output] = [join(folder, "in.jsonl"), join(folder, "out.jsonl")];
const block = Buffer.from(
  webhooks
    .filter((webhook) => webhook.pull_request)
    .map((webhook) => `${JSON.stringify(webhook)}\n`)
    .join(""),
);
for (let size = 0; size < 1e9; size += block.length) appendFileSync(input, block);

const file = openSync(output, "w");
const flags = ["--jsonl", "--contracts", CONTRACTS, "--schema", "github.pull_request"];
const projected = timed(["--import", REPORT_MEMORY, CLI, "project", input, ...flags], file);
closeSync(file);
const parsed = timed(["--input-type=module", "-e", PARSE_EACH_LINE, input]);
equal(readFileSync(output, "utf8").split("\n").length - 1, Number(parsed.stdout));
console.log(
  `\n## project --jsonl, 1 GB of pull-request webhooks\n${figure(projected.ms)} ms; parsing alone takes ${figure(parsed.ms)} ms`,
);
printGoal("times parsing alone", projected.ms / parsed.ms, { atMost: 2 });
printGoal("peak memory in MB", (Number(projected.stderr) * 1024) / 1e6, { atMost: 200 });
