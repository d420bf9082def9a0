import { Webhook } from "standardwebhooks";
import { describe, expect, test } from "vitest";
import { databases, startApp, startBackend, WEBHOOK_SECRET } from "#test/app";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { newNote, standInModel } from "#test/runs";

const DAY = 86_400;
const listed = async (server) => (await server.call("GET /v1/runs")).body.data;

/** Expects one more in `count` when so many seconds and the jitter have passed, and none before. */
async function expectNextAfter({ clock }, seconds, count, jitter = 0) {
  const before = count();
  await clock.pass(seconds - 0.5);
  expect(count()).toBe(before);
  await clock.pass(0.5 + jitter);
  await eventually(() => expect(count()).toBe(before + 1));
}

describe.for(databases())("%s", ([, database, isSkipped]) => {
  const it = test.skipIf(isSkipped);

  it("a run that nobody reads times out, tells the backend until it listens, and is then deleted", async () => {
    const backend = await startBackend();
    const server = await startApp({
      env: await database(),
      format: `${backend.format}\nretain_seconds: 2`,
    });
    const run = await newNote(server, { timeout_seconds: 4, metadata: { order: 7 } });
    const { body: file } = await run.post(server, "files", "x");
    const answers = [500, 307, undefined, 200];
    backend.answer = () => answers.shift();
    const count = () => backend.deliveries.length;

    await expectNextAfter(server, 4, count);
    await expectNextAfter(server, 5, count, 1);
    await expectNextAfter(server, 10, count, 2);
    await server.clock.pass(10);
    expect((await fetch(file.url)).status).toBe(200);
    await expectNextAfter(server, 20, count, 4);
    await eventually(async () =>
      expect([await listed(server), (await fetch(file.url)).status]).toEqual([[], 404]),
    );

    const data = { id: run.id, format: "f", status: "failed", metadata: { order: 7 } };
    for (const { path, body, headers } of backend.deliveries) {
      expect(new Webhook(WEBHOOK_SECRET).verify(body, headers)).toEqual({
        type: "run.settled",
        timestamp: expect.any(String),
        data,
      });
      expect([path, headers["webhook-id"]]).toEqual([
        "/hook",
        backend.deliveries[0].headers["webhook-id"],
      ]);
    }
  });

  it("a webhook waits for Retry-After and ends at a 410, and the metrics count it all", async () => {
    const backend = await startBackend();
    const server = await startApp({ env: await database(), format: backend.format });
    const answers = [429, 410, 204];
    backend.answer = () => answers.shift();
    backend.headers = { "retry-after": "100" };
    const count = () => backend.deliveries.length;
    const metrics = async () => (await server.call("GET /metrics")).body;
    await (await newNote(server)).post(server, "cancel");
    await eventually(async () => expect(await metrics()).toContain('outcome="retried"} 1'));
    await expectNextAfter(server, 100, count, 20);
    await eventually(async () => expect(await metrics()).toContain('outcome="gone"} 1'));
    await server.clock.pass(1000);
    expect(count()).toBe(2);

    const run = await newNote(server);
    await run.post(server, "output", { order: "A" });
    await run.post(server, "finish");
    await eventually(async () =>
      expect((await metrics()).match(/^factgate_(runs|webhooks)_.*/gm)).toEqual([
        'factgate_runs_settled_total{format="f",status="failed",code="run_cancelled"} 1',
        'factgate_runs_settled_total{format="f",status="completed",code="none"} 1',
        'factgate_webhooks_total{format="f",outcome="retried"} 1',
        'factgate_webhooks_total{format="f",outcome="gone"} 1',
        'factgate_webhooks_total{format="f",outcome="delivered"} 1',
      ]),
    );
  });

  it("extraction is tried again, apart from the first read's try, and given up after a day", async () => {
    const [model, backend] = [await standInModel(), await startBackend()];
    const server = await startApp({
      env: { ...(await database()), ...model.env },
      format: backend.format,
    });
    const run = await newNote(server);
    expect((await run.post(server, "finish")).body).toMatchObject({
      status: "completed",
      settled: false,
    });
    await expectNextAfter(server, 5, () => model.calls);
    await expectNextAfter(server, 10, () => model.calls);
    await server.clock.pass(0);
    await run.read(server);
    await run.read(server);
    expect(model.calls).toBe(4);

    await expectNextAfter(server, DAY - 10, () => backend.deliveries.length);
    expect(await listed(server)).toMatchObject([
      {
        status: "completed",
        settled: true,
        output: null,
        output_error: { code: "output_extraction_failed" },
      },
    ]);
  });
});

test("the sweeper settles a run once the model is back", async () => {
  const model = await standInModel();
  const server = await startApp({ env: model.env });
  await (await newNote(server)).post(server, "finish");
  model.answer = () => ({ order: "A" });
  await server.clock.pass(5);
  await eventually(async () =>
    expect(await listed(server)).toMatchObject([{ settled: true, output: { order: "A" } }]),
  );
});

test("retention counts from the settling, and a webhook is given up after a day", async () => {
  const backend = await startBackend();
  const server = await startApp({ format: `${backend.format}\nretain_seconds: 60` });
  const [told, untold] = [await newNote(server), await newNote(server)];
  const ids = async () => (await listed(server)).map(({ id }) => id);
  await server.clock.pass(100);
  await told.post(server, "cancel");
  await eventually(() => expect(backend.deliveries).toHaveLength(1));
  backend.answer = () => 503;
  await untold.post(server, "cancel");

  await server.clock.pass(59);
  expect(await ids()).toEqual([untold.id, told.id]);
  await server.clock.pass(DAY - 60);
  await eventually(async () => expect(await ids()).toEqual([untold.id]));
  await server.clock.pass(13);
  await eventually(async () => expect(await ids()).toEqual([]));
});

test("a backend that hangs holds up no other's webhook", async () => {
  const [hanging, healthy] = [await startBackend(), await startBackend()];
  hanging.answer = () => undefined;
  const cwd = folder();
  const earlier = await startApp({ cwd, format: hanging.format });
  const cancel = (run, server) => run.post(server, "cancel");
  await Promise.all(
    Array.from({ length: 300 }, async () => cancel(await newNote(earlier), earlier)),
  );
  await earlier.stop();
  const server = await startApp({ cwd, format: healthy.format });
  await cancel(await newNote(server), server);
  await eventually(() => expect(healthy.deliveries).toHaveLength(1));
});

test("without the secret, an old webhook is given up and its run deleted", async () => {
  const [cwd, backend] = [folder(), await startBackend()];
  const earlier = await startApp({ cwd, format: `${backend.format}\nretain_seconds: 1` });
  const run = await newNote(earlier);
  await earlier.stop();
  const server = await startApp({ cwd, env: { FACTGATE_WEBHOOK_SECRET: "" } });
  await run.post(server, "cancel");
  await server.clock.pass(DAY);
  expect(await listed(server)).toHaveLength(1);
  await server.clock.pass(DAY + 1);
  await eventually(async () => expect(await listed(server)).toEqual([]));
});
