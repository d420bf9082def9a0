// agent.js does a job behind the real `factgate guard`. Run: node examples/guard/job.js
import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startProvider } from "./provider.js";

const CLI = fileURLToPath(new URL("../../apps/cli/bin/factgate.js", import.meta.url));
const AGENT = fileURLToPath(new URL("agent.js", import.meta.url));
const REQUEST = "Use port 9090 in .env and\ntell ada@example.com.";
const COLUMN_WIDTH = 27;

/** The agent gets a new home, a made-up key and none of your environment. */
async function runAgent(providerUrl) {
  const home = mkdtempSync(join(tmpdir(), "factgate-tour-"));
  const cwd = join(home, "shop");
  const env = { HOME: home, OPENAI_API_KEY: "made-up" };
  const flags = ["--state", "none", "--anthropic", providerUrl, "--openai", `${providerUrl}/v1`];
  const args = [CLI, "guard", ...flags, "--", process.execPath, AGENT, REQUEST];
  try {
    mkdirSync(cwd);
    writeFileSync(join(cwd, ".env"), "PORT=8080\nDB_PASS=Fern-Gate-71\n");
    return await promisify(execFile)(process.execPath, args, { cwd, env });
  } finally {
    rmSync(home, { recursive: true });
  }
}

function printRow(...cells) {
  const columns = cells.map((cell) => cell.trimEnd().split("\n"));
  const height = Math.max(...columns.map((lines) => lines.length));
  for (let index = 0; index < height; index++) {
    const parts = columns.map((lines) => (lines[index] ?? "").padEnd(COLUMN_WIDTH));
    console.log(parts.join("").trimEnd());
  }
  console.log();
}

const { url, received, server } = await startProvider();
const { stdout, stderr } = await runAgent(url).finally(() => server.close());
const calls = stdout
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const { answer } = calls.pop();

printRow("THE USER TYPED", "THE PROVIDER GOT", "THE TOOL DID");
printRow(REQUEST, received[0]);
for (const [index, { name, args, result }] of calls.entries()) {
  const deed = `${name} ${args.path ?? args.to}\n${args.content ?? result}`;
  printRow("", received[index + 1], deed);
}
console.log(`The user reads: ${answer}`);
console.log(stderr.trim());
