import { text } from "node:stream/consumers";
import { createClient } from "@factgate/client";
import { describe, expect, test } from "vitest";
import { databases, startApp, startBackend } from "#test/app";
import { eventually, listen } from "#test/http";
import { newRun } from "#test/runs";
import { closed } from "#test/schemas";

const LONG = "1234567890123456789";
const NUMBER = {
  output_schema: { name: "n", schema: closed({ n: { type: ["number", "null"] } }) },
};
const REFUSED = { details: { violations: [{ path: "#/n", rule: "inexact_number" }] } };

describe.for(databases())("%s", ([, database, isSkipped]) => {
  const it = test.skipIf(isSkipped);

  it("input and metadata keep their digits, as JSON text and as a bigint", async () => {
    const backend = await startBackend();
    const server = await startApp({ env: await database(), format: backend.format });
    const { runs } = createClient({ url: server.url });
    const data = { id: BigInt(LONG), count: 2n };
    const json = `{"id":${LONG},"count":2}`;
    const kept = { id: LONG, count: 2 };
    for (const request of [
      { json: `{"input":${json},"metadata":${json}}` },
      { input: data, metadata: data },
    ]) {
      const run = await runs.create({ format: "f", ...request });
      expect(run.agent.prompt).toContain(LONG);
      expect((await runs.finish(run)).metadata).toEqual(kept);
    }
    await eventually(() =>
      expect(backend.deliveries.map(({ data }) => data.metadata)).toEqual([kept, kept]),
    );
  });

  it("an output's number is kept or refused, and the receipt says why", async () => {
    const server = await startApp({ env: await database() });
    const run = await newRun(server, NUMBER);
    for (const n of [
      LONG,
      `-${LONG}`,
      "1000000000000000000000001",
      "9007199254740993",
      "1e999",
      "1e-999",
      "1.123456789012345678",
    ]) {
      expect((await run.post(server, "output", `{"n":${n}}`)).body.error).toMatchObject(REFUSED);
    }
    expect((await run.post(server, "finish")).body).toMatchObject({
      status: "failed",
      error: REFUSED,
    });

    for (const n of ["9007199254740991", "0.30000000000000004", "6.02e23", "1.5000000000000000"]) {
      const other = await newRun(server, NUMBER);
      await other.post(server, "output", `{"n":${n}}`);
      expect((await other.post(server, "finish")).body.output).toEqual({ n: Number(n) });
    }
  });
});

test("a number out of a float's range is kept as text in input and metadata", async () => {
  const { runs } = createClient({ url: (await startApp()).url });
  const run = await runs.create({ json: '{"input":{"n":1e999},"metadata":{"n":-1e-999}}' });
  expect(run.agent.prompt).toContain('"1e999"');
  expect(run.metadata).toEqual({ n: "-1e-999" });
});

test("a long number is refused from MCP and from the extractor", async () => {
  const answer = `{"n":${LONG}}`;
  const model = await listen(async (request, response) => {
    await text(request);
    const choices = [{ finish_reason: "stop", message: { content: answer } }];
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ choices }));
  });
  const server = await startApp({
    env: { FACTGATE_EXTRACTOR_MODEL: "stand-in", OPENAI_BASE_URL: model.url },
  });
  const { body } = await server.call(
    `POST /v1/runs/${(await newRun(server, NUMBER)).id}/mcp`,
    `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"submit_output","arguments":${answer}}}`,
    { accept: "application/json, text/event-stream" },
  );
  expect(JSON.stringify(body)).toContain("inexact_number");
  const finished = await (await newRun(server, NUMBER)).post(server, "finish");
  expect(finished.body).toMatchObject({ output: null, error: REFUSED });
});

test("a closing text or an error that was cut says so, within its limit", async () => {
  const server = await startApp();
  const finish = async (closing) =>
    (await (await newRun(server, {})).post(server, "finish", closing)).body;
  const whole = "x".repeat(2 ** 20);
  expect((await finish({ text: whole })).output.text).toBe(whole);
  const { output } = await finish({ text: "😀".repeat(300_000) });
  expect(output.text.slice(-27)).toBe("😀\n[cut from 1200000 bytes]");
  expect(Buffer.byteLength(output.text)).toBeLessThanOrEqual(2 ** 20);
  expect((await finish({ error: whole })).error.message).toMatch(
    /^x{4071}\n\[cut from 1048576 bytes]$/,
  );
});
