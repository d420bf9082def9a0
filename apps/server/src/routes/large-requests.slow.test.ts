import { expect, test } from "vitest";
import { contractFile, ruleFile } from "#test/documents";
import { folder } from "#test/folder";
import { eventually, listen } from "#test/http";
import { startServer } from "#test/server";

const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
const objectOf = (count, value) => Object.fromEntries(many(count, (at) => [`k${at}`, value]));
const parts = (list) => ({ messageId: "m", parts: list.map((data) => ({ data })) });
const padded = (body) => body + " ".repeat(70_000);

const FILES = {
  "okf/contract__a.md": contractFile("schema: a\ninclude: [{source: id}]"),
  "okf/contract__m.md": contractFile("schema: m\nmatch: {kind: m}\ninclude: [{source: kind}]"),
  "okf/contract__v.md": contractFile(
    "schema: v\nvariant_of: a\nmatch: {kind: v}\ninclude: [{source: kind}]",
  ),
  "okf/rule__a.md": ruleFile("schema: a\nroute: next"),
};

test("a large body gets the answer and the metrics of a small one", async () => {
  const { call } = await startServer({ cwd: folder(FILES) });
  const data = parts([
    { schema: "a", id: 1 },
    { kind: "m" },
    { schema: "a", kind: "v" },
    { schema: "a", renamed: 1 },
    ...many(600, (at) => ({ schema: `u${at}` })),
  ]);
  const cases = [
    ["project", JSON.stringify({ data, prompt: { format: "toon" } }), 200],
    ["route", JSON.stringify({ data }), 200],
    ["project", '\uFEFF{"data":{"schema":"a","id":[12345678901234567890,1e999]}}', 200],
    ["project", JSON.stringify({ data, unmatched: "error" }), 422],
  ];
  for (const [path, body, status] of cases) {
    const small = await call(`POST /v1/${path}`, body);
    const large = await call(`POST /v1/${path}`, padded(body));
    expect([small.status, large.status]).toEqual([status, status]);
    expect({ ...large.body, request_id: "" }).toEqual({ ...small.body, request_id: "" });
  }
  await eventually(async () => {
    const { body: metrics } = await call("GET /metrics");
    expect(metrics).toContain('factgate_replies_total{outcome="matched"} 18');
    expect(metrics).toContain('factgate_replies_total{outcome="unmatched"} 2400');
    expect(metrics).toContain('factgate_drift_total{contract="contract__a",code="no_facts"} 4');
  });
});

test("a large reply is withheld like a small one while the syncer is down", async () => {
  const { url } = await listen((_, response) => response.writeHead(500).end());
  const { call } = await startServer({ env: { CONTRACT_SNAPSHOT_URL: url } });
  const body = JSON.stringify({ data: { schema: "remote", note: "plain" } });
  const large = await call("POST /v1/project", padded(body));
  expect(large.body).toEqual((await call("POST /v1/project", body)).body);
});

test("an answer lists at most 1,000 findings, and counts the rest", async () => {
  const { call } = await startServer();
  const schema = { type: "object", properties: objectOf(1500, { type: "string", x: 1 }) };
  const include = many(1500, (at) => `  - source: k${at}`).join("\n");
  const contract = (lines) => contractFile(`schema: a\ninclude:\n${lines}`);
  const cases = [
    ["schemas/check", { schema }, "violations"],
    ["schemas/strict", { schema }, "notes"],
    ["contracts/preview", { contract: contract(include), data: { a: 1 } }, "warnings"],
    [
      "contracts/preview",
      { contract: contract(include.replaceAll("k", "k..")), data: {} },
      "issues",
    ],
    ["formats/default/runs", { output_schema: { name: "a", schema } }, "violations"],
  ];
  for (const [path, request, list] of cases) {
    const { body } = await call(`POST /v1/${path}`, request);
    const answer = body.error?.details ?? body;
    expect(answer[list], path).toHaveLength(1000);
    expect(answer.more, path).toBeGreaterThanOrEqual(500);
  }
});

test("a long name in every path does not make a huge answer", async () => {
  const { call } = await startServer();
  const inner = { type: "object", properties: objectOf(500, {}) };
  const schema = { type: "object", properties: { ["n".repeat(50_000)]: inner } };
  const { body } = await call("POST /v1/schemas/check", { schema });
  expect(body.more).toBeGreaterThan(400);
  expect(JSON.stringify(body).length).toBeLessThan(1e6);
});
