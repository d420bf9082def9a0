import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import Database from "libsql";
import { expect, test } from "vitest";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { CREATE, newRun, REPORT, standInModel } from "#test/runs";
import { closed, media } from "#test/schemas";
import { bearer, SERVER, startServer } from "#test/server";

const formatFile = (yaml, body = "") => `---\ntype: format\n${yaml}\n---\n${body}`;
const codeOf = ({ status, body }) => `${status} ${body.error?.code ?? ""}`.trim();

test("the official MCP client is a run's agent", async () => {
  const server = await startServer({ env: { FACTGATE_API_KEYS: "a:k" } });
  const { agent } = await newRun(server, REPORT, bearer("k"));
  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: bearer(agent.token) };
  await client.connect(new StreamableHTTPClientTransport(new URL(agent.mcp_url), { requestInit }));
  const call = (name, input = {}) => client.callTool({ name, arguments: input });

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "submit_output",
    "list_artifacts",
    "save_file",
    "finish",
  ]);
  expect(tools[0].inputSchema).toEqual(agent.tool.parameters);
  const { structuredContent: file } = await call("save_file", {
    file_name: "a.txt",
    content_base64: "aGk=",
  });
  expect(await (await fetch(file.url)).text()).toBe("hi");
  expect((await call("list_artifacts")).structuredContent).toEqual({ artifacts: [file] });

  const notBase64 = { file_name: "b", content_base64: `${" ".repeat(1e6)}!` };
  expect((await call("save_file", notBase64)).isError).toBe(true);
  const refused = await call("submit_output", { title: "t", file: media("file", "invented") });
  expect([refused.isError, refused.content[0].text]).toEqual([
    true,
    expect.stringContaining("invented"),
  ]);
  await call("submit_output", { title: "t", file });
  await call("submit_output", { title: 1 });
  expect((await call("finish")).structuredContent).toMatchObject({
    filled_by: "agent",
    output: { file },
  });
  await client.close();
});

test("a token reaches only its own run's agent routes, and a name only its own runs", async () => {
  const server = await startServer({ env: { FACTGATE_API_KEYS: "a:k,a:rotated,b:other" } });
  const headers = { ...bearer("k"), "idempotency-key": "1" };
  const [run, replay, next] = [
    await newRun(server, {}, headers),
    await newRun(server, {}, headers),
    await newRun(server, {}, bearer("k")),
  ];
  const cases = [
    [run.agent.token, `POST /v1/runs/${run.id}/files`, "201"],
    [replay.agent.token, `POST /v1/runs/${run.id}/output`, "409 no_output_schema"],
    [run.agent.token, `POST /v1/runs/${run.id}/artifacts`, "403 forbidden"],
    [run.agent.token, `POST /v1/runs/${next.id}/finish`, "403 forbidden"],
    [run.agent.token, "POST /v1/project", "403 forbidden"],
    ["other", `POST /v1/runs/${run.id}/finish`, "404 not_found"],
    ["k", "POST /v1/runs/%00/finish", "404 not_found"],
    ["rotated", `POST /v1/runs/${run.id}/finish`, "200"],
    [run.agent.token, `POST /v1/runs/${run.id}/files`, "409 run_finished"],
  ];
  for (const [token, route, expected] of cases)
    expect(codeOf(await server.call(route, {}, bearer(token)))).toBe(expected);
  await eventually(() => expect(server.log).toMatch(/files","status":409/));
  expect(server.log).not.toContain(run.agent.token);
});

test("key order and spelling do not make a request different, but a format does", async () => {
  const server = await startServer({
    args: ["--formats", folder({ "format__b.md": formatFile("", "Be brief.") })],
  });
  const create = (body, route = CREATE) => server.call(route, body, { "idempotency-key": "1" });
  const json_schema = { strict: true, ...REPORT.output_schema };
  const answers = [
    await create({ input: [] }),
    await create({ ...REPORT, input: { a: 1, b: 2 } }),
    await create({
      input: { b: 2, a: 1 },
      instruction: null,
      response_format: { type: "json_schema", json_schema },
    }),
    await create({ ...REPORT, input: { a: 1, b: 2 } }, "POST /v1/formats/b/runs"),
  ];
  expect(answers.map(codeOf)).toEqual([
    "400 invalid_request",
    "201",
    "200",
    "422 idempotency_key_reused",
  ]);
  const { body } = await server.call(
    "POST /v1/formats/b/runs",
    '{"input":{"id":12345678901234567891}}',
  );
  expect(body.agent.prompt).toMatch(/^Be brief\..*12345678901234567891/s);
});

test("lists page, filter, and show time-outs", async () => {
  const server = await startServer({
    args: ["--formats", folder({ "format__quick.md": formatFile("timeout_seconds: 0.2") })],
  });
  const { body: quick } = await server.call("POST /v1/formats/quick/runs");
  const [failed, running] = [await newRun(server), await newRun(server)];
  await failed.post(server, "finish", { error: "Out of credit" });
  const list = async (query) => (await server.call(`GET /v1/runs?${query}`)).body;
  await eventually(async () =>
    expect((await list("status=failed")).data.map(({ error }) => error.code)).toEqual([
      "agent_failed",
      "run_timeout",
    ]),
  );
  const first = await list("limit=2");
  expect(first.data.map(({ id }) => id)).toEqual([running.id, failed.id]);
  expect(await list(`limit=2&cursor=${first.next_cursor}`)).toMatchObject({
    data: [{ id: quick.id }],
    next_cursor: null,
  });
});

test("an outage of the model is tried again at once, and then after a wait", async () => {
  const model = await standInModel();
  const server = await startServer({ env: model.env });
  const run = await newRun(server);
  const { body: file } = await run.post(server, "files", "x");
  await run.post(server, "finish");
  await run.read(server);
  model.answer = () => ({ title: "t", file });
  expect([(await run.read(server)).output_error.code, model.calls]).toEqual([
    "output_extraction_failed",
    2,
  ]);
  await eventually(async () => expect((await run.read(server)).filled_by).toBe("projection"));
  expect(model.calls).toBe(3);
});

test("a pattern that backtracks is stopped, and a file past the limit is refused", async () => {
  const server = await startServer({ args: ["--max-file-bytes", "10"] });
  const run = await newRun(server, {
    output_schema: { name: "a", schema: closed({ a: { type: "string", pattern: "^(a+)+$" } }) },
  });
  // More than there are threads.
  const slow = Array.from({ length: availableParallelism() + 4 }, () =>
    run.post(server, "output", { a: `${"a".repeat(60)}!` }),
  );
  for (const { body } of await Promise.all(slow)) {
    expect(body.error.details.violations).toMatchObject([{ rule: "validation_timeout" }]);
  }
  expect(codeOf(await run.post(server, "output", { a: "aa" }))).toBe("200");

  const chunked = { method: "POST", body: new Blob(["x".repeat(1e6)]).stream(), duplex: "half" };
  expect((await fetch(`${server.url}/v1/runs/${run.id}/files`, chunked)).status).toBe(413);
  expect(codeOf(await run.post(server, "files", "x".repeat(11)))).toBe("413 too_large");
});

test("a bad format stops the start, at its line", () => {
  const cwd = folder({
    "format__a.md": formatFile("output_schema:\n  name: a\n  schema: {type: object}"),
  });
  const { status, stderr } = spawnSync(process.execPath, [SERVER, "--formats", "."], {
    cwd,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining("format__a.md:5:3 additional_properties_false"),
  ]);
});

test("a database of version 1 opens, and its idempotency key still holds", async () => {
  const data = folder();
  const database = new Database(join(data, "runs.sqlite"));
  database.exec(
    readFileSync(new URL("../../../../test/stored/runs-1.sql", import.meta.url), "utf8"),
  );
  database.close();
  const server = await startServer({ args: ["--data", data] });
  const { status, body } = await server.call(
    CREATE,
    { instruction: "Stored" },
    { "idempotency-key": "stored" },
  );
  expect([status, body.output]).toMatchObject([
    200,
    { text: "Done", files: [{ url: "https://media.example.com/a" }] },
  ]);
});
