// Runs on SQLite, or on the empty PostgreSQL database that FACTGATE_BENCH_DATABASE_URL names.
import { equal } from "node:assert";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVER, startListener, temporaryFolder } from "./programs.js";
import { figure, median } from "./race.js";

const postgres = process.env.FACTGATE_BENCH_DATABASE_URL ?? "";
const folder = temporaryFolder();
const backend = createServer((_, response) => response.end())
  .listen(0, "127.0.0.1")
  .unref();
await once(backend, "listening");
const format = [
  "type: format",
  `webhook_url: http://127.0.0.1:${backend.address().port}`,
  "retain_seconds: 86400",
  "seen_in: { order: orders.get }",
];
writeFileSync(join(folder, "format__refund.md"), `---\n${format.join("\n")}\n---\n`);
process.env.DATABASE_URL = postgres;
process.env.FACTGATE_WEBHOOK_SECRET = randomBytes(32).toString("base64");
const url = await startListener(SERVER, "--data", folder, "--formats", folder, "--port");

const many = (count, make) => Promise.all(Array.from({ length: count }, make));
const get = async (path) => (await fetch(url + path)).json();
async function post(path, body = {}) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url + path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

const schema = {
  type: "object",
  properties: { order: { type: "string" }, note: { type: "string" } },
  required: ["order"],
};
const create = () =>
  post("/v1/formats/refund/runs", {
    instruction: "Refund it.",
    output_schema: { name: "refund", schema, rewrite: true },
    metadata: { order: 7 },
  });

async function wholeRun() {
  const { id } = await create();
  await post(`/v1/runs/${id}/evidence`, { source: "orders.get", data: { id: "ORD-12" } });
  await post(`/v1/runs/${id}/output`, { order: "ORD-12", note: null });
  equal((await post(`/v1/runs/${id}/finish`)).output.order, "ORD-12");
}

async function runsPerSecond(seconds) {
  const end = performance.now() + seconds * 1000;
  let count = 0;
  await many(16, async () => {
    for (; performance.now() < end; count++) await wholeRun();
  });
  return count / seconds;
}

/** Milliseconds of the server's processor time in each second. */
async function idleCost() {
  const cpu = async () =>
    Number(
      /^process_cpu_seconds_total (.*)/m.exec(await (await fetch(`${url}/metrics`)).text())[1],
    );
  await sleep(2000);
  const before = await cpu();
  await sleep(10_000);
  return ((await cpu()) - before) * 100;
}

/** Settled runs that wait for their retention, written straight to the table. */
async function addSettled(count) {
  const statement = `
    with recursive n (i) as (select 1 union all select i + 1 from n where i < ${count})
    insert into runs (id, owner, format, request_hash, status, created_at, deadline_at, closed_at,
      settled_at, delete_at, artifact_count, attempts, lease_until)
    select 'old_' || i, 'old', 'refund', '', 'completed', i, i, i, i, ${Date.now() + 86_400_000}, 0, 0, 0 from n`;
  const require = createRequire(SERVER);
  if (!postgres) {
    const database = new (require("libsql"))(join(folder, "runs.sqlite"));
    database.exec(statement);
    return database.close();
  }
  const client = new (require("pg").Client)(postgres);
  await client.connect();
  await client.query(statement);
  await client.end();
}

console.log(`\n## Runs on ${postgres ? "PostgreSQL" : "SQLite"}`);
const empty = await idleCost();
await addSettled(100_000);
console.log(
  `Idle: ${figure(empty)} ms a second; with 100,000 settled runs, ${figure(await idleCost())}`,
);

await runsPerSecond(3);
console.log(`From create to settled: ${figure(await runsPerSecond(10))} runs a second`);

const runs = (
  await many(10, async () => {
    const created = [];
    while (created.length < 100) created.push(await create());
    return created;
  })
).flat();
const answers = runs.map(async ({ id }) => ({
  ...(await get(`/v1/runs/${id}?wait=60`)),
  at: performance.now(),
}));
console.log(`With 1,000 clients waiting: ${figure(await idleCost())} ms a second`);
const delays = [];
for (const [index, { id }] of runs.entries()) {
  const start = performance.now();
  await post(`/v1/runs/${id}/cancel`);
  const { settled, at } = await answers[index];
  equal(settled, true);
  delays.push(at - start);
}
console.log(
  `From a cancel to its waiter's answer: ${figure(median(delays))} ms, at most ${figure(Math.max(...delays))}`,
);
process.exit();
