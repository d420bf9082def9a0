import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { contractFile, ruleFile } from "#test/documents";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { bearer, SERVER, shareServer, startServer } from "#test/server";

const CONTRACT = contractFile("schema: a\ninclude: [{source: id}, {source: __proto__, as: proto}]");
const FILES = {
  "okf/contract__a.md": CONTRACT,
  "okf/rule__a.md": ruleFile("schema: a\nroute: next"),
};
const cwd = () => folder(FILES);
const sharedServer = shareServer({ files: FILES });

test("each route does its job", async () => {
  const { call } = await sharedServer();
  const data = { schema: "a", id: 1, pin: "SECRET" };
  const cases = [
    [
      "project",
      '\uFEFF{"data":{"schema":"a","id":12345678901234567890,"__proto__":2}}',
      { matched: [{ facts: { id: "12345678901234567890", proto: 2 } }] },
    ],
    [
      "project",
      { data: { messageId: "m", parts: [{ data }] }, prompt: { format: "toon" } },
      { prompt: expect.stringContaining("matched[1]") },
    ],
    [
      "project",
      { data: { schema: "a", id: "\ud800 \\ud800" }, prompt: { format: "toon" } },
      { prompt: expect.stringContaining("\uFFFD \\\\ud800") },
    ],
    ["route", { data, allowed_aliases: ["next"] }, { route: "next", rule: "rule__a" }],
    [
      "contracts/preview",
      { contract: CONTRACT, data },
      { facts: { id: 1 }, warnings: [{ code: "path_not_found" }, { code: "sensitive_include" }] },
    ],
    ["contracts/draft", { samples: [data] }, { contract: expect.stringContaining("source: id") }],
    ["schemas/check", { schema: [] }, { violations: [{ rule: "root_must_be_object" }] }],
    [
      "schemas/check",
      { schema: { parameters: { type: "object", minProperties: 1 } }, target: "gemini" },
      { violations: [{ path: "#", rule: "unsupported_keyword" }], schema_path: "#/parameters" },
    ],
    [
      "schemas/strict",
      { schema: { input_schema: { properties: { a: { type: "string" } } } }, target: "anthropic" },
      { schema: { properties: { a: { type: "string" } }, required: [] } },
    ],
    [
      "schemas/strict",
      '{"schema":{"type":"integer","maximum":9223372036854775807}}',
      { schema: { properties: { value: { maximum: 2 ** 63 } } } },
    ],
  ];
  for (const [path, body, expected] of cases) {
    expect((await call(`POST /v1/${path}`, body)).body).toMatchObject(expected);
  }
  const { paths, webhooks, components } = (await call("GET /openapi.json")).body;
  const document = `${JSON.stringify({ paths, webhooks, components }, null, 2)}\n`;
  await expect(document).toMatchFileSnapshot("../openapi.schema.json");
});

test("a body that is too large can be sent to its end, so its refusal is not lost", async () => {
  const { url } = await startServer({ cwd: cwd(), args: ["--max-body-bytes", "500000"] });
  for (const framing of [{}, { "transfer-encoding": "chunked" }]) {
    const headers = { "content-type": "application/json", ...framing };
    const sending = request(`${url}/v1/project`, { method: "POST", headers });
    sending.end(Buffer.alloc(30_000_000, " "));
    const [[answer]] = await Promise.all([once(sending, "response"), once(sending, "finish")]);
    expect(answer.resume()).toMatchObject({ statusCode: 413 });
    expect(answer.headers.connection).not.toBe("close");
  }
});

test("every refusal is in the envelope, and neither it, the log nor a metric repeats data", async () => {
  const server = await startServer({ cwd: cwd(), args: ["--max-body-bytes", "500000"] });
  const onlyText = { messageId: "m", parts: [{ text: "SECRET" }] };
  const cases = [
    [400, "invalid_request", "POST /v1/project", '{"data": SECRET}'],
    [400, "invalid_request", "POST /v1/project", {}],
    [400, "invalid_request", "POST /v1/project", Buffer.from([0x22, 0xff, 0x22])],
    [
      400,
      "invalid_request",
      "POST /v1/project",
      `{"data":${"[".repeat(200_000)}"SECRET"${"]".repeat(200_000)}}`,
    ],
    [400, "invalid_request", "GET /v1/SECRET%"],
    [413, "too_large", "POST /v1/project", { data: "SECRET".repeat(90_000) }],
    [415, "unsupported_media_type", "POST /v1/project", "{}", { "content-type": "text/SECRET" }],
    [431, "too_large", `GET /${"SECRET".repeat(4000)}`],
    [404, "not_found", "GET /SECRET"],
    [403, "forbidden", "GET /v1/status", undefined, { origin: "http://localhost:1/SECRET" }],
    [422, "no_contract", "POST /v1/project", { data: { schema: "SECRET" }, unmatched: "error" }],
    [422, "budget_too_small", "POST /v1/project", { data: { a: "SECRET" }, prompt: { budget: 1 } }],
    [
      422,
      "invalid_contract",
      "POST /v1/contracts/preview",
      { contract: "SECRET", data: { a: "SECRET" } },
    ],
    [422, "no_data_part", "POST /v1/contracts/preview", { contract: CONTRACT, data: onlyText }],
    [422, "no_data_part", "POST /v1/contracts/draft", { samples: [onlyText] }],
    [400, "invalid_request", "POST /v1/contracts/draft", { samples: [] }],
    [400, "invalid_request", "GET /v1/runs?before=SECRET"],
    [422, "unsupported_ref", "POST /v1/schemas/strict", { schema: { $ref: "SECRET.json" } }],
  ];
  for (const [status, code, ...rest] of cases) {
    const answer = await server.call(...rest);
    expect(answer).toMatchObject({
      status,
      body: { error: { code, details: {} }, request_id: expect.any(String) },
    });
    expect(JSON.stringify(answer.body)).not.toContain("SECRET");
  }
  const endless = { body: new Blob([" ".repeat(600_000)]).stream(), duplex: "half" };
  const headers = { "content-type": "application/json" };
  expect(
    (await fetch(`${server.url}/v1/project`, { method: "POST", headers, ...endless })).status,
  ).toBe(413);
  await server.call("POST /v1/project", { data: { schema: "SECRET" } });
  const { body: metrics } = await server.call("GET /metrics");
  expect(metrics).toContain('factgate_replies_total{outcome="unmatched"}');
  await eventually(() => expect(server.log).toContain("/metrics"));
  expect(metrics + server.log).not.toContain("SECRET");
});

test("the document says which bodies are optional, and uses exactly the schemas that it names", async () => {
  const { body } = await (await sharedServer()).call("GET /openapi.json");
  const optional = Object.values(body.paths).filter(
    ({ post }) => post?.requestBody?.required === false,
  );
  expect(optional.map(({ post }) => post.operationId).sort()).toEqual(["createRun", "finishRun"]);
  const used = Array.from(JSON.stringify(body).matchAll(/"\$ref":"([^"]+)"/g), ([, ref]) => ref);
  const named = Object.keys(body.components.schemas).map((name) => `#/components/schemas/${name}`);
  expect(new Set(used)).toEqual(new Set(named));
  expect(JSON.stringify(body.webhooks["run.settled"].post.requestBody)).toContain("RunEvent");
});

test("every operation has an id of its own and a typed answer", async () => {
  const { body } = await (await sharedServer()).call("GET /openapi.json");
  const operations = Object.entries(body.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, one]) => ({ ...one, name: `${method} ${path}` })),
  );
  const isTyped = ({ schema }) => ["type", "anyOf", "oneOf", "$ref"].some((key) => key in schema);
  const hasOwnId = ({ operationId: id }) =>
    id && operations.filter(({ operationId }) => operationId === id).length === 1;
  const hasTypedAnswer = ({ name, responses }) => {
    const successes = Object.entries(responses).filter(([status]) => status.startsWith("2"));
    const isDescribed = ([status, { content }]) =>
      content
        ? Object.values(content).every(isTyped)
        : name.startsWith("head") || ["202", "204"].includes(status);
    return successes.length > 0 && successes.every(isDescribed);
  };
  const lacking = (holds) => operations.filter((one) => !holds(one)).map(({ name }) => name);
  expect(operations.length).toBeGreaterThan(10);
  expect({ id: lacking(hasOwnId), answer: lacking(hasTypedAnswer) }).toEqual({
    id: [],
    answer: [],
  });
});

test("a closed stdout does not end the server", async () => {
  const { call, child } = await startServer();
  await once(child.stdout.destroy(), "close");
  for (let round = 0; round < 3; round++) expect((await call("GET /healthz")).status).toBe(200);
});

test("keys guard all but the probes and the document", async () => {
  const { call } = await startServer({ env: { FACTGATE_API_KEYS: "a:old, a:new" } });
  const statusOf = async (path, headers) => (await call(`GET ${path}`, undefined, headers)).status;
  const answers = [
    ...["/healthz", "/openapi.json", "/metrics", "/v1/status"].map((path) => statusOf(path)),
    ...["old", "new", "other"].map((key) => statusOf("/v1/status", bearer(key))),
  ];
  expect(await Promise.all(answers)).toEqual([200, 200, 401, 401, 200, 200, 401]);
});

test("without keys a foreign Host is refused", async () => {
  const { url } = await sharedServer();
  const [response] = await once(
    request(`${url}/v1/status`, { headers: { host: "evil.example" } }).end(),
    "response",
  );
  expect(response.statusCode).toBe(403);
});

test("SIGTERM lets a request finish", async () => {
  const server = await startServer();
  const headers = { "content-type": "application/json", expect: "100-continue" };
  const { body: run } = await server.call("POST /v1/formats/default/runs");
  const slow = request(`${server.url}/v1/runs/${run.id}/files`, { method: "POST", headers });
  await once(slow, "continue");
  server.child.kill("SIGTERM");
  await eventually(() => expect(server.call("GET /healthz")).rejects.toThrow());
  const [response] = await once(slow.end('{"data":1}'), "response");
  expect([response.resume().statusCode, await server.exited]).toEqual([201, [0, null]]);
});

test.each([
  [["--host", "0.0.0.0"], {}, "FACTGATE_API_KEYS"],
  [[], { FACTGATE_API_KEYS: "SECRET" }, "FACTGATE_API_KEYS"],
  [[], { FACTGATE_PORT: "http" }, "FACTGATE_PORT"],
  [[], { CONTRACT_SNAPSHOT_TRANSPORT: "SECRET" }, "CONTRACT_SNAPSHOT_TRANSPORT"],
  [["--rules", "nowhere"], {}, "nowhere"],
])("%j with %j does not start", (args, env, named) => {
  const { status, stderr } = spawnSync(process.execPath, [SERVER, ...args], {
    cwd: folder(),
    env,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining(named)]);
  expect(stderr).not.toMatch(/SECRET|\n {4}at /);
});

test("drift is counted by contract and code", async () => {
  const server = await startServer({ cwd: cwd() });
  const { body } = await server.call("POST /v1/project", { data: { schema: "a", renamed: 1 } });
  expect(body.matched[0].drift).toEqual([{ code: "no_facts", path: "$" }]);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  expect(metrics).toContain('factgate_drift_total{contract="contract__a",code="no_facts"} 1');
});
