// The gateway with 100,000 values in its state, against one that keeps none.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { CLI, temporaryFolder } from "./programs.js";
import { figure, median } from "./race.js";

const VALUES = 100_000;
const PER_REPLY = 5000;

const folder = temporaryFolder();
const server = new URL(
  "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js",
  import.meta.url,
).pathname;
const config = join(folder, "servers.json");
const mcpServers = { fs: { command: process.execPath, args: [server, folder] } };
writeFileSync(config, JSON.stringify({ mcpServers }));

async function start(state) {
  const started = performance.now();
  const client = new Client({ name: "bench", version: "1" });
  const args = [CLI, "gateway", "--config", config, "--state", state];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }),
  );
  await client.listTools();
  return { client, ms: performance.now() - started };
}

/** How long it takes to read a file of `count` addresses, numbered from `first`. */
async function read({ client }, first, count) {
  const path = join(folder, "addresses.txt");
  const lines = Array.from({ length: count }, (_, at) => `user${first + at}@example.com`);
  writeFileSync(path, lines.join("\n"));
  const started = performance.now();
  const { isError } = await client.callTool({ name: "fs__read_text_file", arguments: { path } });
  if (isError) throw new Error("The call failed.");
  return performance.now() - started;
}

const full = join(folder, "state");
const filling = await start(full);
for (let first = 0; first < VALUES; first += PER_REPLY) await read(filling, first, PER_REPLY);
await filling.client.close();

console.log("\n## The state");
for (const [name, state] of [
  ["no state", "none"],
  ["100,000 values", full],
]) {
  const gateway = await start(state);
  const firstCall = await read(gateway, 0, 10);
  const [known, fresh] = [[], []];
  for (let call = 0; call < 100; call++) {
    known.push(await read(gateway, 0, 10));
    fresh.push(await read(gateway, VALUES + 10 * call, 10));
  }
  console.log(
    `${name}: ${figure(gateway.ms)} ms to the list of tools, ${figure(firstCall)} ms for the first call, ` +
      `${figure(median(known))} ms for one with 10 known values, ${figure(median(fresh))} ms with 10 new ones`,
  );
  await gateway.client.close();
}
