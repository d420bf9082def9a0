// `factgate guard --port` before a scripted provider on loopback, with an empty environment.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, temporaryFolder } from "./programs.js";
import { figure, median } from "./race.js";

const STREAMS = 100;
const SECONDS = 5;
const EVENT = `data: ${JSON.stringify({ choices: [{ index: 0, delta: { content: "word " } }] })}\n\n`;

const provider = createServer(async (message, response) => {
  await once(message.resume(), "end");
  response.setHeader("content-type", "text/event-stream");
  for (let count = 0; count < 20; count++) {
    response.write(EVENT);
    await sleep(5);
  }
  response.end("data: [DONE]\n\n");
});
await once(provider.listen(0, "127.0.0.1"), "listening");
const upstream = `http://127.0.0.1:${provider.address().port}`;

const home = temporaryFolder();
const flags = ["--port", "0", "--anthropic", upstream, "--openai", upstream];
const service = spawn(process.execPath, [CLI, "guard", ...flags], {
  cwd: home,
  env: { HOME: home, FACTGATE_KEY: "made-up" },
});
process.on("exit", () => service.kill("SIGKILL"));
const [url] = /http\S+\/openai/.exec(String(await once(service.stderr, "data")));

function chatOf(bytes) {
  const line = "Please tell ada@example.com that the order has left the warehouse today.\n";
  const messages = [{ role: "user", content: line.repeat(bytes / line.length) }];
  return Buffer.from(JSON.stringify({ model: "m", stream: true, messages }));
}

async function timeOf(body, base = url) {
  const started = performance.now();
  const sent = request(`${base}/chat/completions`, { method: "POST" }).end(body);
  const [response] = await once(sent, "response");
  if (!(await text(response)).endsWith("[DONE]\n\n")) throw new Error("The request failed.");
  return performance.now() - started;
}

const small = chatOf(2000);

async function rateOf(base) {
  const started = performance.now();
  let count = 0;
  async function client() {
    for (; performance.now() - started < SECONDS * 1000; count++) await timeOf(small, base);
  }
  await Promise.all(Array.from({ length: STREAMS }, client));
  return figure(count / ((performance.now() - started) / 1000));
}

function printPeak() {
  if (process.platform !== "linux") return;
  const [, peak] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${service.pid}/status`, "utf8"));
  console.log(`peak memory so far: ${figure((peak * 1024) / 1e6)} MB`);
}

console.log(`\n## The guard as a service\n${STREAMS} streams, each 2 kB in and 20 events out`);
await rateOf(url);
console.log(`${await rateOf(url)} requests a second, and ${await rateOf(upstream)} directly`);
printPeak();

let large;
const done = timeOf(chatOf(30e6)).then((time) => {
  large = time;
});
const beside = [];
while (large === undefined) beside.push(await timeOf(small));
await done;
console.log(`a request of 30 MB: ${figure(large / 1000)} s`);
console.log(
  `a stream of 100 ms beside it: ${figure(median(beside))} ms, at worst ${figure(Math.max(...beside))} ms`,
);
printPeak();
process.exit();
