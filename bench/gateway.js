// The gateway against calling the same server directly, with the official client on both sides.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { CLI, temporaryFolder } from "./programs.js";
import { figure, median, printGoal } from "./race.js";

const folder = temporaryFolder();
const server = ["node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", folder];
server[0] = new URL(server[0], import.meta.url).pathname;
const config = join(folder, "servers.json");
const fs = { command: process.execPath, args: server };
writeFileSync(config, JSON.stringify({ mcpServers: { fs } }));

function fileOf(name, bytes) {
  const line = "2026-01-02T03:04:05Z INFO the nightly import of the catalogue went well\n";
  writeFileSync(join(folder, name), line.repeat(bytes / line.length));
  return join(folder, name);
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

async function connect(args, tool) {
  const client = new Client({ name: "bench", version: "1" });
  const transport = new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" });
  const toList = await timed(() => client.connect(transport).then(() => client.listTools()));
  const read = async (path) => {
    const { isError } = await client.callTool({ name: tool, arguments: { path } });
    if (isError) throw new Error("The call failed.");
  };
  return { client, pid: transport.pid, toList, read };
}

const direct = await connect(server, "read_text_file");
const guarded = await connect(
  [CLI, "gateway", "--config", config, "--state", join(folder, "state")],
  "fs__read_text_file",
);
const small = fileOf("small.log", 20_000);
async function medians(gateway) {
  const pairs = [];
  for (let call = 0; call < 1000; call++) {
    pairs.push([await timed(() => direct.read(small)), await timed(() => gateway.read(small))]);
  }
  return [0, 1].map((side) => median(pairs.slice(200).map((pair) => pair[side])));
}

const [plain, through] = await medians(guarded);
console.log(
  `\n## The gateway\na 20 kB result: ${figure(through)} ms, and ${figure(plain)} ms directly`,
);
printGoal("times the direct call", through / plain, { atMost: 2.5 });
printGoal("ms later for the first list of tools", guarded.toList - direct.toList, { atMost: 500 });

const loud = { command: process.execPath, args: [new URL("flood.js", import.meta.url).pathname] };
writeFileSync(join(folder, "loud.json"), JSON.stringify({ mcpServers: { fs, loud } }));
for (const name of ["output", "progress"]) {
  const args = ["--config", join(folder, "loud.json"), "--state", join(folder, name)];
  const flooded = await connect([CLI, "gateway", ...args], "fs__read_text_file");
  flooded.client.callTool({ name: `loud__${name}` }, { onprogress() {} }).catch(() => {});
  const [beside, during] = await medians(flooded);
  printGoal(`times the direct call, while a child floods its ${name}`, during / beside, {
    atMost: 2.5,
  });
  await flooded.client.close();
}

// The server sends a file's text twice, as content and as structuredContent.
await guarded.read(fileOf("large.log", 25e6));
if (process.platform === "linux") {
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${guarded.pid}/status`, "utf8"));
  printGoal("peak MB with a result of 50 MB", (peak * 1024) / 1e6, { atMost: 400 });
}
await Promise.all([direct.client.close(), guarded.client.close()]);
