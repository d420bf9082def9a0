// How long one costly request keeps the server from answering another.
import { ok } from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { CONTRACTS, SERVER, startListener, temporaryFolder } from "./programs.js";
import { figure, median } from "./race.js";
import { pullRequest } from "./replies.js";

const url = await startListener(
  SERVER,
  "--contracts",
  CONTRACTS,
  "--data",
  temporaryFolder(),
  "--port",
);

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const objectOf = (count, value) => Object.fromEntries(many(count, (at) => [`k${at}`, value]));
const post = (path, body) =>
  fetch(url + path, { method: "POST", headers: { "content-type": "application/json" }, body });

const [PATTERN, NEAR_MISS] = ["^(a+)+$", `${"a".repeat(60)}!`];
const backtracking = {
  type: "object",
  properties: { [NEAR_MISS]: { type: "string" } },
  patternProperties: { [PATTERN]: { type: "string" } },
};
const contract = "---\ntype: contract\nschema: a\ninclude:\n  - source: rows[].name\n---\n";
const rows = many(200_000, (id) => ({ id, name: `Row ${id}`, email: `a${id}@example.com` }));
const parts = (count) => many(count, (at) => ({ data: { schema: `s${at}` } }));

async function openRun() {
  const schema = {
    type: "object",
    properties: { a: { type: "string", pattern: PATTERN } },
    required: ["a"],
    additionalProperties: false,
  };
  const request = JSON.stringify({ output_schema: { name: "a", schema } });
  return (await (await post("/v1/formats/default/runs", request)).json()).id;
}

const CASES = {
  "strict, a backtracking pattern": ["/v1/schemas/strict", { schema: backtracking }],
  "check, 100,000 bad properties": [
    "/v1/schemas/check",
    { schema: { type: "object", properties: objectOf(100_000, {}) } },
  ],
  "preview, 200,000 rows": ["/v1/contracts/preview", { contract, data: { rows } }],
  "draft, 200,000 rows": ["/v1/contracts/draft", { samples: [{ rows }] }],
  "draft, 7 million samples": ["/v1/contracts/draft", { samples: many(7e6, () => 0) }],
  "project, 500 webhooks as a prompt": [
    "/v1/project",
    { data: many(500, () => pullRequest), prompt: true },
  ],
  "project, 100,000 schema ids": ["/v1/project", { data: { messageId: "m", parts: parts(1e5) } }],
  "project, 1,000 schema ids, on the main thread": [
    "/v1/project",
    { data: { messageId: "m", parts: parts(1000) }, prompt: { format: "toon", budget: 15_000 } },
  ],
  "project, a million unknown fields": ["/v1/project", objectOf(1e6, 0)],
  "snapshot, a million schema ids": [
    "/v1/snapshot",
    { jsonrpc: "2.0", method: "contracts.getSnapshot", params: { schemas: many(1e6, String) } },
  ],
  "a submission, a backtracking pattern": [`/v1/runs/${await openRun()}/output`, { a: NEAR_MISS }],
  "a run, a 15 MB instruction": ["/v1/formats/default/runs", { instruction: "a ".repeat(7.5e6) }],
  "a run, a backtracking rewrite": [
    "/v1/formats/default/runs",
    { output_schema: { name: "a", schema: backtracking, rewrite: true } },
  ],
};

async function msOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function probe() {
  ok((await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(20_000) })).ok);
}

/** Asks `/healthz` again and again until the request has been answered. */
async function longestWait(path, bytes) {
  let status;
  const answered = post(path, bytes).then(async (response) => {
    await response.body.pipeTo(new WritableStream());
    status = response.status;
  });
  let wait = 0;
  while (status === undefined) {
    wait = Math.max(wait, await msOf(probe));
    await sleep(2);
  }
  await answered;
  ok(status < 500);
  return { status, wait };
}

console.log("\n## The longest wait of /healthz beside one request");
for (const [name, [path, body]] of Object.entries(CASES)) {
  const text = JSON.stringify(body);
  const [waits, parses] = [[], []];
  let last;
  for (let round = 0; round < 3; round++) {
    parses.push(await msOf(() => JSON.parse(text)));
    globalThis.gc?.();
    last = await longestWait(path, Buffer.from(text));
    waits.push(last.wait);
  }
  const request = `${figure(text.length / 1000)} kB, status ${last.status}`;
  const times = `${figure(median(waits))} ms; JSON.parse takes ${figure(median(parses))} ms`;
  console.log(`${name} (${request}): ${times}`);
}
