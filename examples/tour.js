// What `npm start` shows: a guarded loop, and the real command on the files in this folder.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { styleText } from "node:util";

const root = fileURLToPath(new URL("..", import.meta.url));
const CLI = "apps/cli/bin/factgate.js";

function heading(text) {
  const isColoured = process.stdout.isTTY && !process.env.NO_COLOR;
  console.log(`\n${isColoured ? styleText(["bold", "underline"], text) : `## ${text}`}\n`);
}

function factgate(commandLine, { input, expectedStatus = 0 } = {}) {
  console.log(`$ factgate ${commandLine}\n`);
  const stdio = ["pipe", "inherit", "inherit"];
  const args = [CLI, ...commandLine.split(" ")];
  const env = { ...process.env, FACTGATE_EXTRACTOR_MODEL: "" };
  const { status } = spawnSync(process.execPath, args, { cwd: root, input, stdio, env });
  if (status !== expectedStatus) process.exit(1);
}

const webhooks = createRequire(import.meta.url)("@octokit/webhooks-examples");
const pullRequest = webhooks
  .find(({ name }) => name === "pull_request")
  .examples.find(({ action }) => action === "opened");

heading("A customer is mailed whose address the model never saw, and an invented id is refused");
console.log("$ node examples/loop.js\n");
await import("./loop.js");

heading("A real GitHub webhook becomes ten facts");
factgate(
  "contract preview --sample - --contract examples/okf-contracts/contract__github-pull-request.md",
  { input: JSON.stringify(pullRequest) },
);

heading("On the way out, a run that names only its own files is accepted");
factgate("output settle examples/runs/accepted.json");

heading("A run with an invented URL is refused, and keeps its files");
factgate("output settle examples/runs/invented-url.json", { expectedStatus: 1 });

heading("An agent finishes a job, and its provider sees neither the password nor the address");
console.log("$ factgate guard -- node examples/guard/agent.js\n");
await import("./guard/job.js");

console.log("\nTo guard an agent of your own, follow a guide in docs/guides.\n");
