import { expect, test } from "vitest";
import { serverClock, startApp, startBackend, WEBHOOK_SECRET } from "#test/app";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { lacks } from "#test/programs";
import { formatFile, newNote, standInModel } from "#test/runs";
import { startServer } from "#test/server";
import { newDatabase, startPgBouncer, startPostgres } from "#test/services";

const it = test.skipIf(lacks("initdb", "pg_ctl", "pgbouncer"));
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

async function twoReplicas(options) {
  const clock = serverClock();
  return [...(await many(2, () => startApp({ ...options, clock }))), clock];
}

it("two replicas do each thing once, and a waiter on one hears of a finish on the other", async () => {
  const [backend, model] = [await startBackend(), await standInModel()];
  const { env } = await startPgBouncer(await newDatabase());
  const [one, other, clock] = await twoReplicas({
    env: { ...env, ...model.env },
    format: backend.format,
  });

  const awaited = await newNote(one);
  const waiting = one.call(`GET /v1/runs/${awaited.id}?wait=60`);
  await awaited.post(other, "output", { order: "A" });
  await awaited.post(other, "finish");
  expect((await waiting).body.output).toEqual({ order: "A" });

  const runs = await many(30, (n) => newNote(n % 2 ? one : other, { timeout_seconds: 5 }));
  await many(10, (n) => runs[n].post(one, "finish"));
  model.answer = () => ({ order: "B" });
  await clock.pass(5);
  await eventually(() => expect(backend.deliveries).toHaveLength(31));
  await clock.pass(1);
  const told = backend.deliveries.map(({ data }) => data.id);
  expect([told.sort(), model.calls]).toEqual([[awaited, ...runs].map(({ id }) => id).sort(), 20]);
});

it("after kill -9 and an outage every run settles once, every webhook arrives, and nothing goes early", async () => {
  const [backend, model, postgres] = [
    await startBackend(),
    await standInModel(),
    await startPostgres(),
  ];
  const env = {
    ...(await startPgBouncer(postgres)).env,
    ...model.env,
    FACTGATE_WEBHOOK_SECRET: WEBHOOK_SECRET,
  };
  const format = `${backend.format}\nretain_seconds: 600`;
  const doomed = await startServer({
    env,
    args: ["--formats", folder({ "format__f.md": formatFile(format) })],
  });

  // It dies with four webhooks on their way, four runs at the model and four open.
  backend.answer = () => undefined;
  model.answer = () => new Promise(() => {});
  const runs = await many(12, () => newNote(doomed, { timeout_seconds: 14 }));
  await many(4, (n) => runs[n].post(doomed, "cancel"));
  for (const run of runs.slice(4, 8)) run.post(doomed, "finish").catch(() => {});
  await eventually(() => expect([backend.deliveries.length, model.calls]).toEqual([4, 4]));
  await doomed.stop();

  backend.answer = () => 204;
  model.answer = () => ({ order: "A" });
  const [one, other, clock] = await twoReplicas({ env: { ...env, ...postgres.env }, format });
  await postgres.down();
  await clock.pass(15);
  await postgres.up();
  await eventually(() => expect(backend.deliveries).toHaveLength(16));

  const events = new Set(
    backend.deliveries.map(({ headers, body }) => headers["webhook-id"] + body),
  );
  expect([events.size, model.calls]).toEqual([12, 8]);
  await clock.pass(500);
  const receipts = await many(12, (n) => runs[n].read(n % 2 ? one : other));
  expect(receipts.map(({ error, output }) => error?.code ?? output.order)).toEqual(
    ["run_cancelled", "A", "run_timeout"].flatMap((end) => Array(4).fill(end)),
  );
  await clock.pass(100);
  await eventually(async () => expect((await one.call("GET /v1/runs")).body.data).toEqual([]));
});
