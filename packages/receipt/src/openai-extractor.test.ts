import { join } from "node:path";
import { json } from "node:stream/consumers";
import { checkSchema } from "@factgate/schema-subset";
import OpenAI from "openai";
import { expect, onTestFinished, test } from "vitest";
import { blankModel } from "#test/blank-model.js";
import { folder } from "#test/folder.js";
import { freePort, listen, untilOk } from "#test/http.js";
import { lacks, start } from "#test/programs.js";
import { closed, MEDIA, STRING } from "#test/schemas.js";
import { bindRequest, extractorFromEnv, openAiExtractor, settleRun } from "./index.js";

const schema = closed({
  a: { ...STRING, pattern: "^(?!x)" },
  b: { anyOf: [{ ...MEDIA, description: "A file" }, { type: "null" }] },
});
const said = (content, rest = {}, finish_reason = "stop") => [
  200,
  { choices: [{ finish_reason, message: { content, ...rest } }] },
];
const GOOD = said('{"a":"","b":null}');

async function settleWith(answers, signal) {
  const requests = [];
  const { url } = await listen(async (request, response) => {
    requests.push(await json(request));
    const [status, body] = answers[requests.length - 1] ?? [];
    if (status)
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
  });
  const client = new OpenAI({ baseURL: url, apiKey: "none", maxRetries: 0 });
  const binding = bindRequest({ output_schema: { name: "a/b.c", schema } });
  const failures = [];
  const extractor = openAiExtractor({ client, model: "m", onFailure: (one) => failures.push(one) });
  return {
    requests,
    failures,
    receipt: await settleRun(binding, { artifacts: [] }, { extractor, signal }),
  };
}

test("sends a schema that OpenAI accepts", async () => {
  const { requests, receipt } = await settleWith([GOOD]);
  const { name, schema: sent } = requests[0].response_format.json_schema;
  expect([receipt.filled_by, name, requests[0].temperature]).toEqual(["projection", "a_b_c", 0]);
  expect(checkSchema(sent, { target: "openai" })).toEqual([]);
  expect(JSON.stringify(requests[0].messages[0])).toContain("A file");
});

test("tries once more without a temperature", async () => {
  const { requests, receipt } = await settleWith([
    [400, { error: { param: "temperature" } }],
    GOOD,
  ]);
  expect([receipt.filled_by, requests.map(({ temperature }) => temperature)]).toEqual([
    "projection",
    [0, undefined],
  ]);
});

test.each([
  ["a refusal", said(null, { refusal: "No." }), "missing_output"],
  ["cut-off JSON", said('{"a":"","b":nu', {}, "length"), "missing_output"],
  [
    "a refused schema",
    [400, { error: { message: "Invalid schema for response_format" } }],
    "missing_output",
  ],
  ["refused content", [400, { error: { code: "content_filter" } }], "missing_output"],
  ["an unknown model", [400, { error: { message: "No such model" } }], "extractor_unavailable"],
  ["an answer that only the sent schema allows", said('{"a":"x","b":null}'), "pattern"],
  ["413", [413, {}], "missing_output"],
  ["422", [422, { error: { message: "Input validation error" } }], "missing_output"],
  [
    "a keyword that the model lacks",
    [400, { error: { message: "Invalid schema for response_format 'a': 'if' is not supported" } }],
    "missing_output",
  ],
  ...[
    [400, "'response_format' of type 'json_schema' is not supported with this model."],
    [400, "This response_format type is unavailable now"],
    [400, "response_format.type must be text or json_object"],
    [422, "response_format: unknown variant `json_schema`"],
  ].map(([status, message]) => [
    message,
    [status, { error: { message } }],
    "extractor_unavailable",
  ]),
  ["429", [429, {}], "extractor_unavailable"],
  ["503", [503, {}], "extractor_unavailable"],
])("%s", async (_, answer, cause) => {
  const { receipt, failures } = await settleWith([answer]);
  const { details } = receipt.output_error;
  expect(details.reason ?? details.violations[0].rule).toBe(cause);
  expect(failures).toHaveLength(cause === "pattern" ? 0 : 1);
});

test("takes an answer that parses, whatever the finish_reason", async () => {
  const { receipt } = await settleWith([said('{"a":"","b":null}', {}, "eos")]);
  expect(receipt.filled_by).toBe("projection");
});

test("a failure names its cause and nothing of the run", async () => {
  const { failures } = await settleWith([
    [401, { error: { code: "invalid_api_key", message: "sk-1" } }],
  ]);
  expect(failures).toEqual([{ cause: "unavailable", status: 401, code: "invalid_api_key" }]);
});

test("a signal ends the wait, and is no verdict", async () => {
  await expect(settleWith([], AbortSignal.timeout(100))).rejects.toThrow(/timeout/);
});

test.skipIf(lacks("llama-server"))("a real llama-server is held to the schema", async () => {
  const [model, port] = [join(folder({ "m.gguf": blankModel() }), "m.gguf"), await freePort()];
  const flags = `--host 127.0.0.1 --port ${port} --offline --chat-template chatml --model`;
  const server = start("llama-server", [...flags.split(" "), model]);
  onTestFinished(() => server.stop());
  await untilOk(`http://127.0.0.1:${port}/health`);

  const extractor = await extractorFromEnv({
    FACTGATE_EXTRACTOR_MODEL: "blank",
    OPENAI_BASE_URL: `http://127.0.0.1:${port}/v1`,
  });
  const moods = closed({ mood: { ...STRING, enum: ["calm", "loud"] }, done: { type: "boolean" } });
  const binding = bindRequest({ output_schema: { name: "mood", schema: moods } });
  expect(await settleRun(binding, { artifacts: [], text: "Done." }, { extractor })).toMatchObject({
    filled_by: "projection",
    output: { mood: expect.stringMatching(/calm|loud/) },
  });
});
