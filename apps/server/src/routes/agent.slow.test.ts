import { spawnSync } from "node:child_process";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test } from "vitest";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { CREATE, codeOf, formatFile, newRun, REPORT } from "#test/runs";
import { closed, media } from "#test/schemas";
import { bearer, SERVER, shareServer, startServer } from "#test/server";

const sharedServer = shareServer({ env: { FACTGATE_API_KEYS: "a:k,a:rotated,b:other" } });

test("the official MCP client is a run's agent", async () => {
  const server = await sharedServer();
  const { agent } = await newRun(server, { ...REPORT, metadata: { who: "CANARY" } }, bearer("k"));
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
  const finished = await call("finish");
  expect(finished.structuredContent).toMatchObject({ filled_by: "agent", output: { file } });
  expect(JSON.stringify(finished)).not.toContain("CANARY");
  await client.close();
});

test("a token reaches only its own run's agent routes, and a name only its own runs", async () => {
  const server = await sharedServer();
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
    [run.agent.token, `POST /v1/runs/${run.id}/evidence`, "403 forbidden"],
    [run.agent.token, `POST /v1/runs/${run.id}/cancel`, "403 forbidden"],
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

test("a pattern that backtracks is stopped, and a file past the limit is refused", async () => {
  const server = await startServer({ args: ["--max-file-bytes", "10"] });
  const run = await newRun(server, {
    output_schema: { name: "a", schema: closed({ a: { type: "string", pattern: "^(a+)+$" } }) },
  });
  const long = `${"a".repeat(60)}!`;
  const schema = {
    type: "object",
    properties: { [long]: {} },
    patternProperties: { "^(a+)+$": {} },
  };
  const slow = [
    run.post(server, "output", { a: long }),
    server.call(CREATE, { output_schema: { name: "a", schema, rewrite: true } }),
  ];
  expect(codeOf(await run.post(server, "output", { a: "aa" }))).toBe("200");
  const [submitted, created] = await Promise.all(slow);
  expect(submitted.body.error.details.violations).toMatchObject([{ rule: "validation_timeout" }]);
  expect(codeOf(created)).toBe("422 too_costly");

  const chunked = { method: "POST", body: new Blob(["x".repeat(1e6)]).stream(), duplex: "half" };
  expect((await fetch(`${server.url}/v1/runs/${run.id}/files`, chunked)).status).toBe(413);
  expect(codeOf(await run.post(server, "files", "x".repeat(11)))).toBe("413 too_large");
  expect((await run.post(server, "finish")).body.output).toEqual({ a: "aa" });
});

test.each([
  [
    "output_schema:\n  name: a\n  schema: {type: object}",
    "format__a.md:5:3 additional_properties_false",
  ],
  ["seen_in:\n  id: []", "format__a.md:4:3 invalid_value"],
  ["webhook_url: ftp://example.com", "format__a.md:3"],
  ["webhook_url: http://127.0.0.1:1", "FACTGATE_WEBHOOK_SECRET"],
])("the format %j stops the start", (yaml, message) => {
  const cwd = folder({ "format__a.md": formatFile(yaml) });
  const { status, stderr } = spawnSync(process.execPath, [SERVER, "--formats", "."], {
    cwd,
    encoding: "utf8",
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
