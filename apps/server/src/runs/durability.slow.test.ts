import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { startApp } from "#test/app";
import { folder } from "#test/folder";
import { eventually, untilOk } from "#test/http";
import { lacks } from "#test/programs";
import { CREATE, newRun, REPORT, standInModel } from "#test/runs";
import { media } from "#test/schemas";
import { startServer } from "#test/server";
import { newDatabase, startBucket, startPostgres } from "#test/services";

const lacksServices = lacks("initdb", "pg_ctl", "rclone");

async function onDisk() {
  const cwd = folder();
  return { cwd, env: {}, root: join(cwd, ".factgate/media") };
}

async function onServices(startDatabase = newDatabase) {
  const [database, bucket] = [await startDatabase(), await startBucket()];
  return { env: { ...database.env, ...bucket.env }, root: bucket.root, database, bucket };
}

const filesUnder = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());

/** An upload that has begun and waits for its end. */
async function openUpload(server, run) {
  const upload = request(`${server.url}/v1/runs/${run.id}/files`, { method: "POST" }).on(
    "error",
    () => {},
  );
  await new Promise((resolve) => upload.write(Buffer.alloc(20e6), resolve));
  return upload;
}

describe.for([
  ["SQLite and a folder", onDisk, false, 1],
  ["PostgreSQL and a bucket", onServices, lacksServices, 2],
])("%s", ([, setUp, isSkipped, most]) => {
  const it = test.skipIf(isSkipped);

  async function replicas(count) {
    const [place, model] = [await setUp(), await standInModel()];
    const options = { cwd: place.cwd, env: { ...place.env, ...model.env } };
    const servers = await Promise.all(Array.from({ length: count }, () => startServer(options)));
    return { ...place, model, servers };
  }

  it("many callers share one run, one key and one call to the model", async () => {
    const { servers, model, root } = await replicas(most);
    const [one, other = one] = servers;
    const many = (count, act) =>
      Promise.all(Array.from({ length: count }, (_, n) => act(servers[n % most])));
    const key = { "idempotency-key": "k" };
    const created = await many(50, (server) => server.call(CREATE, REPORT, key));
    expect(created.filter(({ status }) => status === 201)).toHaveLength(1);
    expect(new Set(created.map(({ body }) => body.id)).size).toBe(1);

    const run = await newRun(one, REPORT, key);
    const { body: file } = await run.post(other, "files?file_name=café.html", "<p>0123456789");
    model.answer = () => sleep(300, { title: "\0", file });
    const receipts = await many(
      10,
      async (server) => (await run.post(server, "finish", { text: "\0" })).body,
    );
    expect(receipts[0]).toMatchObject({ filled_by: "projection", output: { title: "\0", file } });
    expect([...receipts, await run.read(one), await run.read(other)]).toEqual(
      Array(12).fill(receipts[0]),
    );
    expect(model.calls).toBe(1);

    const path = new URL(file.url).pathname;
    const part = await one.call(`GET ${path}`, undefined, { range: "bytes=-4" });
    expect([part.status, part.body, part.headers.get("content-range")]).toEqual([
      206,
      "6789",
      "bytes 9-12/13",
    ]);
    expect(part.headers.get("content-security-policy")).toContain("sandbox");
    expect((await one.call(`HEAD ${path}`)).headers.get("content-length")).toBe("13");
    expect((await one.call(`GET ${path}`, undefined, { range: "bytes=99-" })).status).toBe(416);

    expect((await one.call(`DELETE /v1/runs/${run.id}`)).status).toBe(204);
    expect([(await other.call(`GET ${path}`)).status, filesUnder(root)]).toEqual([404, []]);
  });

  it("kill -9 during writes, an upload and the model call loses nothing acknowledged", async () => {
    const { servers, model, env } = await replicas(1);
    let [server] = servers;
    const run = await newRun(server);
    const { body: file } = await run.post(server, "files", "kept");
    await openUpload(server, run);
    const acknowledged = [file.url];
    const write = async (on, writer) => {
      for (let n = 0; ; n++)
        acknowledged.push(
          (await run.post(on, "artifacts", media("file", `${writer}-${n}`))).body.url,
        );
    };
    const writing = Promise.allSettled([1, 2, 3].map((writer) => write(server, writer)));
    await eventually(() => expect(acknowledged.length).toBeGreaterThan(20));
    await server.stop();
    await writing;
    server = await server.restart();
    const urls = (await run.read(server)).artifacts.map(({ url }) => url);
    expect(urls).toEqual(expect.arrayContaining(acknowledged));
    expect(urls.filter((url) => url.includes("/media/"))).toEqual([file.url]);

    model.answer = () => new Promise(() => {});
    run.post(server, "finish", {}).catch(() => {});
    await eventually(() => expect(model.calls).toBe(1));
    await server.stop();
    model.answer = () => ({ title: "t", file });
    const later = await startApp({ cwd: server.cwd, env: { ...env, ...model.env } });
    await later.clock.pass(6);
    // A list settles nothing, so this is the sweeper's work.
    await eventually(async () =>
      expect((await later.call("GET /v1/runs")).body.data[0].output).toEqual({ title: "t", file }),
    );
  });

  it("an upload that breaks off, or ends after finish, leaves nothing", async () => {
    const {
      servers: [server],
      root,
    } = await replicas(1);
    const run = await newRun(server, {});
    (await openUpload(server, run)).destroy();
    const late = await openUpload(server, run);
    await run.post(server, "finish");
    const [response] = await once(late.end(), "response");
    expect([response.statusCode, (await run.read(server)).artifacts]).toEqual([409, []]);
    await eventually(() => expect(filesUnder(root)).toEqual([]));
  });

  it.skipIf(isSkipped || process.platform !== "linux")(
    "1 GiB is streamed in under 300 MB",
    { timeout: 180_000 },
    async () => {
      const {
        servers: [server],
      } = await replicas(1);
      const run = await newRun(server, {});
      const upload = request(`${server.url}/v1/runs/${run.id}/files`, { method: "POST" });
      Readable.from(Array(1024).fill(Buffer.alloc(2 ** 20))).pipe(upload);
      await once(upload, "response");
      expect((await run.read(server)).artifacts).toMatchObject([{ size_bytes: 2 ** 30 }]);
      const peak =
        readFileSync(`/proc/${server.child.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] * 1024;
      console.log(`Peak memory: ${Math.round(peak / 1e6)} MB`);
      expect(peak).toBeLessThan(300e6);
    },
  );
});

test.skipIf(lacksServices)("outages give 503, and heal", async () => {
  const { env, database, bucket } = await onServices(startPostgres);
  const server = await startServer({ env });
  const run = await newRun(server, {});
  const { body: file } = await run.post(server, "files", "x");
  const failing = async () => (await server.call("GET /readyz")).body.error.details.failing;

  await database.down();
  expect([(await run.read(server)).error.code, await failing()]).toEqual([
    "unavailable",
    ["database"],
  ]);
  await database.up();
  await untilOk(`${server.url}/readyz`);

  await bucket.down();
  const refused = [await run.post(server, "files", "y"), await fetch(file.url)];
  expect([refused.map(({ status }) => status), await failing()]).toEqual([[503, 503], ["media"]]);
  expect((await run.post(server, "finish")).body.output_error.details.reason).toBe(
    "harvest_unavailable",
  );
  await bucket.up();
  expect(await run.read(server)).toMatchObject({ output_error: null, output: { files: [file] } });
});
