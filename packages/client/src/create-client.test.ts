// Against the built server.
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { mediaFile } from "@factgate/receipt";
import { expect, test } from "vitest";
import * as z from "zod";
import { folder } from "#test/folder";
import { eventually, listen } from "#test/http";
import { closed, MEDIA, STRING } from "#test/schemas";
import { shareServer, startServer } from "#test/server";
import { ClientError, createClient, verifyWebhook } from "./index.js";

const env = { FACTGATE_API_KEYS: "a:SECRET" };
const sharedServer = shareServer({ env });
const ownServer = () => startServer({ env });

async function connect(getServer = sharedServer, options = {}) {
  const server = await getServer();
  const client = createClient({ url: server.url, apiKey: "SECRET", ...options });
  const agentOf = (run) => createClient({ url: server.url, token: run.agent.token }).runs;
  return { server, ...client, agentOf };
}

test("a backend waits for the typed output that an agent with a token hands in", async () => {
  const { runs, agentOf } = await connect();
  const schema = z.object({
    title: z.string().transform((title) => title.toUpperCase()),
    year: z.int().default(2000),
    script: mediaFile,
  });
  const run = await runs.create({ instruction: "Film it.", schema, metadata: { order: 7 } });
  const waiting = runs.wait({ ...run });

  const agent = agentOf(run);
  const [script] = await agent.handIn(run.id, {
    files: [{ name: "é.txt".normalize("NFD"), data: "Fade in." }],
    output: { title: "Dawn", year: null, script: { $file: "./é.txt" } },
  });
  expect(await agent.finish(run.id, { text: "Done." })).not.toHaveProperty("metadata");
  await expect(agent.cancel(run)).rejects.toBeInstanceOf(ClientError);

  const output = { title: "DAWN", year: 2000, script };
  expect(await waiting).toMatchObject({ settled: true, output, metadata: { order: 7 } });
  const stored = JSON.parse(JSON.stringify(run));
  expect((await runs.wait(stored)).output.title).toBe("Dawn");
  expect((await runs.get({ id: run.id, schema })).output).toEqual(output);
});

test("an output that only the schema's own code refuses is withheld, however it is read", async () => {
  const { runs } = await connect();
  const schemas = [
    z.string().refine(async () => false, { error: ({ input }) => `Not ${input}` }),
    z.string().transform((text) => JSON.parse(text)),
  ].map((a) => z.object({ a }));
  for (const [index, schema] of [...schemas, z.toJSONSchema(schemas[0])].entries()) {
    const create = () => runs.create({ schema, rewrite: true }, { idempotencyKey: `k${index}` });
    const run = await create();
    await runs.submit(run, { a: "PRIVATE" });
    const finished = await runs.finish(run);
    for (const receipt of [
      finished,
      ...(await Promise.all([runs.get(run), runs.wait(run), runs.cancel(run), create()])),
    ]) {
      expect(receipt).toMatchObject({
        id: run.id,
        status: "failed",
        output: null,
        filled_by: null,
      });
      expect(receipt.output_error.code).toBe("output_schema_unsatisfied");
      expect(receipt.output_error.details.violations).toMatchObject([{ rule: "custom" }]);
      expect(JSON.stringify(receipt)).not.toContain("PRIVATE");
    }
  }
});

test("the last output of a cancelled run is held to the schema too", async () => {
  const { runs } = await connect();
  const schema = z.object({ a: z.string().transform(Number).pipe(z.number()) });
  for (const [a, last_output] of [
    ["7", { a: 7 }],
    ["seven", null],
  ]) {
    const run = await runs.create({ schema });
    await runs.submit(run, { a });
    expect(await runs.cancel(run)).toMatchObject({ error: { code: "run_cancelled" }, last_output });
  }
});

test("evidence, artifacts, lists and deletion", async () => {
  const { runs, formats } = await connect(ownServer);
  const run = await runs.create({
    schema: closed({ id: STRING, poster: MEDIA }),
    schemaName: "order",
    seen_in: { id: "tools" },
  });
  const poster = await runs.addArtifact(run, { type: "image", url: "https://example.com/a.png" });
  await expect(runs.submit(run, { id: "ORD-12", poster })).rejects.toMatchObject({
    status: 422,
    code: "output_schema_unsatisfied",
    details: { violations: [{ path: "#/id" }] },
    requestId: expect.any(String),
  });
  const others = Array.from({ length: 1500 }, (_, data) => ({ source: "shop.stock", data }));
  await runs.addEvidence(run, []);
  await runs.addEvidence(run, { source: "shop.order", data: { id: "ORD-11" } });
  await runs.addEvidence(run, [...others, { source: "shop.order", data: { id: "ORD-12" } }]);
  await runs.submit(run, { id: "ORD-12", poster });
  expect(await runs.finish(run)).toMatchObject({
    output_schema: { name: "order" },
    provenance: [{ source: "shop.order", evidence: 1501 }],
  });

  const other = await runs.create();
  const first = await runs.list({ limit: 1, created_after: "2020-01-01T00:00:00+09:00" });
  const second = await runs.list({ cursor: first.next_cursor, status: undefined });
  expect([...first.data, ...second.data].map(({ id }) => id)).toEqual([other.id, run.id]);
  expect((await formats.list()).data).toMatchObject([{ name: "default" }]);
  await runs.delete(run);
  await expect(runs.delete(run)).rejects.toMatchObject({ status: 404 });
});

test("every kind of data is uploaded, and one bad file does not cost the others", async () => {
  const { runs } = await connect();
  const run = await runs.create({ schema: closed({ file: MEDIA }) });
  const cwd = folder({ a: "abc" });
  const bytes = new TextEncoder().encode("abc");
  const blob = new Blob([bytes]);
  async function* missing() {
    yield* createReadStream(join(cwd, "missing"));
  }
  const kinds = [
    missing(),
    "abc",
    bytes,
    bytes.buffer,
    blob,
    blob.stream(),
    createReadStream(join(cwd, "a")),
    {},
  ];
  const files = kinds.map((data, index) => ({ name: `${index} &.txt`, data }));
  await expect(runs.handIn(run, { files })).rejects.toMatchObject({
    code: "unreadable_file",
    details: { file_name: "0 &.txt", reason: "ENOENT" },
  });
  expect((await runs.get(run)).artifacts.map((file) => [file.file_name, file.size_bytes])).toEqual(
    files.slice(1, -1).map(({ name }) => [name, 3]),
  );
  const output = { file: { $file: "other" } };
  await expect(runs.handIn(run, { files: [], output })).rejects.toMatchObject({
    code: "no_such_file",
  });
});

test("a stream that fails while it waits for its turn costs only its own file", async () => {
  const { runs } = await connect();
  const run = await runs.create();
  const files = [
    { name: "first.txt", data: "abc" },
    { name: "missing.txt", data: createReadStream(join(folder({}), "missing.txt")) },
    { name: "last.txt", data: "abc" },
  ];
  await expect(runs.handIn(run, { files })).rejects.toMatchObject({
    code: "unreadable_file",
    details: { file_name: "missing.txt", reason: "ENOENT" },
  });
  const { artifacts } = await runs.get(run);
  expect(artifacts.map((file) => file.file_name)).toEqual(["first.txt", "last.txt"]);
});

test("a wait outlasts a restart, and ends at its timeout or signal", async () => {
  let failures = 0;
  let restarted = Promise.resolve();
  const delay = async () => {
    failures++;
    await restarted;
  };
  const { server, runs } = await connect(ownServer, { delay });
  const run = await runs.create();
  await expect(runs.wait(run, { timeoutMs: 20 })).rejects.toMatchObject({ code: "wait_timeout" });
  const signal = AbortSignal.timeout(20);
  await expect(runs.wait(run, { signal, timeoutMs: 1e6 })).rejects.toMatchObject({
    name: "TimeoutError",
  });

  const waiting = runs.wait(run.id);
  restarted = server.restart();
  await eventually(() => expect(failures).toBeGreaterThan(0));
  await restarted;
  await runs.finish(run, { text: "Done." });
  expect((await waiting).output.text).toBe("Done.");
});

test("the server's webhook is verified", async () => {
  const secret = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
  const deliveries = [];
  const receiver = await listen(async (request, response) => {
    deliveries.push({ secret, headers: request.headers, body: await buffer(request) });
    response.end();
  });
  const format = `---\ntype: format\nwebhook_url: ${receiver.url}\n---\nFilm it.`;
  const { url } = await startServer({
    args: ["--formats", folder({ "format__film.md": format })],
    env: { FACTGATE_WEBHOOK_SECRET: secret },
  });
  const { runs } = createClient({ url });
  const { id } = await runs.cancel(await runs.create({ format: "film", metadata: { a: "é" } }));
  await eventually(() => expect(deliveries).not.toEqual([]));
  const data = { id, format: "film", status: "failed", metadata: { a: "é" } };
  expect(verifyWebhook(deliveries[0]).data).toEqual(data);
});
