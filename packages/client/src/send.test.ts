// Against a server that misbehaves to order.
import { text } from "node:stream/consumers";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import * as z from "zod";
import { listen } from "#test/http";
import { createClient } from "./index.js";
import { sleep } from "./retry.js";

const answer = (status, body, headers) => (response) =>
  response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
const refuse = (status, code) =>
  answer(status, { error: { code, message: "No.", details: {} }, request_id: "r" });
const hangUp = (response) => response.destroy();
const OK = answer(200, { id: "r", settled: true, output: null });

/** Gives the answers in turn, and the last one from then on. */
async function scripted(...answers) {
  const [seen, waits] = [[], []];
  const { url } = await listen(async (request, response) => {
    seen.push({ url: request.url, headers: request.headers, body: await text(request) });
    answers[Math.min(seen.length, answers.length) - 1](response);
  });
  const delay = async (milliseconds) => void waits.push(milliseconds);
  return { ...createClient({ url: `${url}/base/`, apiKey: "SECRET", delay }), seen, waits };
}

test.each([
  ["create", [{}], 5, 5],
  ["get", ["r"], 5, 5],
  ["list", [{}], 5, 5],
  ["cancel", ["r"], 5, 5],
  ["delete", ["r"], 5, 5],
  ["finish", ["r", {}], 5, 5],
  ["submit", ["r", {}], 5, 5],
  ["addArtifact", ["r", {}], 5, 5],
  ["addEvidence", ["r", {}], 1, 5],
  ["upload", ["r", { name: "a", data: "b" }], 1, 1],
  ["handIn", ["r", { files: [{ name: "a", data: "b" }] }], 1, 1],
  ["wait", ["r"], 71, 71],
])("%s retries what is safe, and takes a signal", async (method, args, ifUnknown, ifBusy) => {
  for (const [reply, code, attempts] of [
    [hangUp, "unreachable", ifUnknown],
    [refuse(503, "unavailable"), "unavailable", ifUnknown],
    [answer(502, "<html>"), "bad_answer", ifUnknown],
    [refuse(503, "busy"), "busy", ifBusy],
    [refuse(409, "run_finished"), "run_finished", 1],
    [answer(200, "<html>"), "bad_answer", 1],
    [answer(307, "", { location: "/elsewhere" }), "redirected", 1],
  ]) {
    const { runs, seen } = await scripted(reply);
    const error = await runs[method](...args).catch((thrown) => thrown);
    await expect(runs[method](...args, { signal: AbortSignal.abort("stop") })).rejects.toBe("stop");
    expect([error.code, seen.length]).toEqual([code, attempts]);
    expect(inspect(error, { depth: null, showHidden: true })).not.toContain("SECRET");
  }
});

test("a creation keeps one key through growing waits, and the next has another", async () => {
  const { runs, seen, waits } = await scripted(hangUp, hangUp, hangUp, OK);
  await runs.create();
  await runs.create();
  const keys = seen.map(({ headers }) => headers["idempotency-key"]);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, false]);
  expect(waits.map((wait) => Math.ceil(Math.log2(wait / 250)) + 0)).toEqual([0, 1, 2]);
});

test("a deletion whose answer was lost has succeeded", async () => {
  const { runs } = await scripted(hangUp, refuse(404, "not_found"));
  await expect(runs.delete("r")).resolves.toBeUndefined();
});

test("a wait polls until the run is settled, but not a server that never says so", async () => {
  const { runs, seen } = await scripted(answer(200, { settled: false }), OK, answer(200, {}));
  expect(await runs.wait("a/b?c")).toMatchObject({ settled: true });
  expect(seen.map(({ url }) => url)).toEqual(Array(2).fill("/base/v1/runs/a%2Fb%3Fc?wait=25"));
  await expect(runs.wait("r")).rejects.toMatchObject({ code: "bad_answer" });
});

const Length = z.object({ a: z.string().transform((a) => a.length) });
const input = expect.objectContaining({ properties: { a: { type: "string" } } });

test.each([
  [{ schema: Length }, { name: "output", schema: input, rewrite: true }],
  [
    { schema: Length, rewrite: "gemini", schemaName: "n" },
    { name: "n", schema: input, rewrite: "gemini" },
  ],
  [{ schema: { type: "object" } }, { name: "output", schema: { type: "object" } }],
])("a schema is sent as JSON Schema (%#)", async (request, output_schema) => {
  const { runs, seen } = await scripted(OK);
  await runs.create(request);
  expect(seen[0].url).toBe("/base/v1/formats/default/runs");
  expect(JSON.parse(seen[0].body)).toEqual({ output_schema });
});

test("a request as text is sent as it is", async () => {
  const { runs, seen } = await scripted(OK);
  const json = '{"input": {"id": 12345678901234567890}}';
  await runs.create({ format: "a/b", json });
  expect(seen).toMatchObject([{ url: "/base/v1/formats/a%2Fb/runs", body: json }]);
});

const cyclic = {};
cyclic.self = cyclic;

test.each([
  ["delete", [""]],
  ["delete", [".."]],
  ["delete", [undefined]],
  ["get", ["\ud800"]],
  ["get", [{ id: "r", schema: { type: "object" } }]],
  ["wait", ["r", { timeoutMs: Number.NaN }]],
  ["create", [{ format: "." }]],
  ["create", [{ rewrite: true }]],
  ["create", [{ json: "{}", instruction: "a" }]],
  ["create", [{ schema: {}, output_schema: {} }]],
  ["create", [{}, { idempotencyKey: "a\nb" }]],
  ["create", [{ input: cyclic }]],
  ["submit", ["r", undefined]],
  ["handIn", ["r", { files: [], output: cyclic }]],
])("%s of %o is refused before it is sent", async (method, args) => {
  const { runs, seen } = await scripted(OK);
  await expect(runs[method](...args)).rejects.toMatchObject({ code: "invalid_argument" });
  expect(seen).toEqual([]);
});

test.each([
  { url: "127.0.0.1:8787" },
  { url: "http://a:SECRET@127.0.0.1" },
  { url: "http://127.0.0.1?SECRET" },
  { url: "http://127.0.0.1", apiKey: "SECRET\nx" },
  { url: "http://127.0.0.1", apiKey: "SECRET", token: "SECRET" },
])("%j is refused without being repeated", (options) => {
  const message = expect.not.stringContaining("SECRET");
  expect(() => createClient(options)).toThrow(
    expect.objectContaining({ code: "invalid_argument", message }),
  );
});

test("a pause ends when it is aborted", async () => {
  const controller = new AbortController();
  const paused = sleep(1e6, controller.signal);
  controller.abort("stop");
  await expect(paused).rejects.toBe("stop");
});
