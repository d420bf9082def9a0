import { createdRun, formatList, runPage, runReceipt } from "@factgate/client/internal";
import { describe, expect, test } from "vitest";
import { databases, startApp } from "#test/app";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { CREATE, codeOf, NOTE, newNote, newRun, standInModel } from "#test/runs";
import { closed, MEDIA, media, STRING } from "#test/schemas";
import { bearer } from "#test/server";

describe.for(databases())("%s", ([, database, isSkipped]) => {
  const it = test.skipIf(isSkipped);

  it("a waiter hears of a finish, a cancel and a deletion, and otherwise gets the receipt so far", async () => {
    const server = await startApp({ env: await database() });
    const runs = [
      await newNote(server),
      await newNote(server),
      await newNote(server),
      await newNote(server),
    ];
    const waiting = runs.map(({ id }) => server.call(`GET /v1/runs/${id}?wait=30`));
    await server.clock.pass(1);
    await runs[0].post(server, "output", { order: "A" });
    await runs[0].post(server, "finish");
    await runs[1].post(server, "cancel");
    await server.call(`DELETE /v1/runs/${runs[2].id}`);
    expect((await Promise.all(waiting.slice(0, 3))).map(codeOf)).toEqual([
      "200",
      "200 run_cancelled",
      "404 not_found",
    ]);
    await server.clock.pass(30);
    expect((await waiting[3]).body).toMatchObject({ status: "running", settled: false });
  });

  it("a cancel wins against a settlement in progress, and leaves a settled run as it is", async () => {
    const model = await standInModel();
    const server = await startApp({ env: { ...(await database()), ...model.env } });
    const [slow, done] = [await newNote(server), await newNote(server)];
    model.answer = () => new Promise(() => {});
    const finishing = slow.post(server, "finish");
    await eventually(() => expect(model.calls).toBe(1));
    // Longer than the lease, which is renewed.
    for (let second = 0; second < 8; second += 2) await server.clock.pass(2);
    const { body: cancelled } = await slow.post(server, "cancel");
    expect(cancelled).toMatchObject({
      status: "failed",
      settled: true,
      error: { code: "run_cancelled" },
    });
    expect([(await finishing).body, (await slow.post(server, "cancel")).body, model.calls]).toEqual(
      [cancelled, cancelled, 1],
    );

    await done.post(server, "output", { order: "A" });
    const { body: receipt } = await done.post(server, "finish");
    expect((await done.post(server, "cancel")).body).toEqual(receipt);
  });

  it("evidence grounds an output, up to its limit and until the run is finished", async () => {
    const server = await startApp({
      env: await database(),
      format: "seen_in: { order: orders.get }",
    });
    const run = await newNote(server, { instruction: "Refund" });
    const add = async (data) =>
      codeOf(await run.post(server, "evidence", `{"source":"orders.get","data":${data}}`));
    const large = JSON.stringify("x".repeat(9 * 2 ** 20));
    expect(codeOf(await run.post(server, "output", { order: "12345678901234567891" }))).toBe(
      "422 output_schema_unsatisfied",
    );
    expect([await add('{"id":12345678901234567891}'), await add(large), await add(large)]).toEqual([
      "201",
      "201",
      "413 too_large",
    ]);
    expect((await run.post(server, "finish")).body.provenance).toEqual([
      { path: "#/order", source: "orders.get", evidence: 1, at: "#/id" },
    ]);
    expect(await add("1")).toBe("409 run_finished");
  });

  it("lists filter and page, and a page of large receipts ends early", async () => {
    const server = await startApp({ env: await database() });
    const early = await newRun(server, { instruction: "x".repeat(2 ** 20) });
    await server.clock.pass(1);
    const [failed, open] = [await newNote(server), await newNote(server)];
    await failed.post(server, "finish", { error: "Out of credit" });
    const list = async (query) => runPage.parse((await server.call(`GET /v1/runs?${query}`)).body);
    const cases = [
      ["status=failed", [failed]],
      ["format=default", [early]],
      [`created_before=${open.created_at.toLowerCase()}`, [early]],
      [`created_after=${early.created_at}&limit=1`, [open]],
      [`created_before=${early.created_at.replace("Z", "001%2B00:00")}`, [early]],
      [`cursor=${(await list("limit=2")).next_cursor}`, [early]],
    ];
    for (const [query, runs] of cases)
      expect(
        (await list(query)).data.map(({ id }) => id),
        query,
      ).toEqual(runs.map(({ id }) => id));

    const request = { output_schema: { name: "large", schema: closed({ a: STRING }) } };
    const large = [];
    while (large.length < 5) {
      const run = await newRun(server, request);
      await run.post(server, "output", { a: "x".repeat(3.5 * 2 ** 20) });
      large.push(run);
    }
    expect((await list("")).next_cursor).toBe(large[1].id);
  });
});

test("a failed run keeps its last accepted output, with the ledger's values", async () => {
  const server = await startApp();
  const file = { ...media("image", "a.png"), width: 160 };
  const ends = [
    (run) => run.post(server, "finish", { error: "No." }),
    (run) => run.post(server, "cancel"),
    () => server.clock.pass(3600),
  ];
  for (const end of ends) {
    const run = await newRun(server, {
      output_schema: { name: "a", schema: closed({ file: MEDIA }) },
    });
    await run.post(server, "artifacts", file);
    await run.post(server, "output", { file: { ...file, width: 3840 } });
    await run.post(server, "output", {});
    expect((await run.read(server)).last_output).toBeNull();
    await end(run);
    expect(runReceipt.parse(await run.read(server))).toMatchObject({
      status: "failed",
      output: null,
      last_output: { file },
    });
  }
});

test("metadata is the backend's, and an attended run does not fail for lack of an output", async () => {
  const server = await startApp({ env: { FACTGATE_API_KEYS: "shop:k" } });
  const run = createdRun.parse(
    await newNote(server, { metadata: { order: 7 }, attended: true }, bearer("k")),
  );
  const finish = async (key) =>
    (await server.call(`POST /v1/runs/${run.id}/finish`, {}, bearer(key))).body;
  expect(await finish(run.agent.token)).not.toHaveProperty("metadata");
  expect(await finish("k")).toMatchObject({
    status: "completed",
    settled: true,
    output: null,
    metadata: { order: 7 },
  });
});

test("each new field makes a request different, unless it is null", async () => {
  const server = await startApp();
  const create = async (more) =>
    codeOf(await server.call(CREATE, { ...NOTE, ...more }, { "idempotency-key": "1" }));
  const rewritten = { output_schema: { ...NOTE.output_schema, rewrite: true } };
  expect([
    await create({}),
    await create({ metadata: null, attended: null, seen_in: null }),
  ]).toEqual(["201", "200"]);
  for (const more of [
    { metadata: {} },
    { attended: true },
    { timeout_seconds: 9 },
    { seen_in: { order: "user" } },
    rewritten,
  ]) {
    expect(await create(more)).toBe("422 idempotency_key_reused");
  }
});

test("bad input is a 4xx that names the cause", async () => {
  const server = await startApp({ format: "timeout_seconds: 60" });
  const run = await newNote(server);
  const tooComplex = closed({ a: { ...STRING, pattern: "^(?:(a)|(b)|(c)|(d))*$" } });
  const cases = [
    ["POST /v1/formats/f/runs", { timeout_seconds: 61 }, /timeout_seconds.*60/],
    [CREATE, { metadata: { a: "x".repeat(16 * 1024) } }, /metadata.*16 KiB/],
    [CREATE, { metadata: [] }, /metadata.*object/],
    ["GET /v1/runs?older=1", undefined, /older/],
    ["GET /v1/runs?created_before=", undefined, /created_before.*RFC 3339/],
    [`GET /v1/runs/${run.id}?wait=61`, undefined, /wait.*60/],
    [`POST /v1/runs/${run.id}/evidence`, { source: "a" }, /data/],
    [`POST /v1/runs/${run.id}/evidence`, [{ source: "a", data: 1 }, { source: "a" }], /1\/data/],
  ];
  for (const [route, request, message] of cases) {
    const { status, body } = await server.call(route, request);
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(message)]);
  }

  const deep = await newRun(server, { output_schema: { name: "a", schema: tooComplex } });
  const { body } = await deep.post(server, "output", { a: "a".repeat(4e6) });
  expect(body.error.details.violations).toMatchObject([{ rule: "validation_failed" }]);
});

test("a run takes 1,000 artifacts", async () => {
  const server = await startApp();
  const { id } = await newNote(server);
  const record = (n) =>
    server.app.inject({
      method: "POST",
      url: `/v1/runs/${id}/artifacts`,
      body: media("file", `${n}`),
    });
  for (let n = 1; n < 1000; n++) await record(n);
  expect([(await record(1000)).statusCode, (await record(1001)).json().error.code]).toEqual([
    201,
    "too_many_artifacts",
  ]);
});

test("formats are listed without their webhook's URL", async () => {
  const server = await startApp({
    format: "title: Notes\nretain_seconds: 60\nwebhook_url: http://127.0.0.1:1/secret",
  });
  const { body } = await server.call("GET /v1/formats");
  expect(formatList.parse(body).data).toMatchObject([
    { name: "default", has_webhook: false },
    { name: "f", title: "Notes", retain_seconds: 60, has_webhook: true },
  ]);
  expect(JSON.stringify(body)).not.toContain("secret");
});

test("a server that stops answers those who wait", async () => {
  const server = await startApp();
  const waiting = server.call(`GET /v1/runs/${(await newNote(server)).id}?wait=60`);
  await server.clock.pass(1);
  void server.app.close();
  expect((await waiting).body.settled).toBe(false);
});

test("a refusal is bounded in size, and says how many more reasons there are", async () => {
  const server = await startApp();
  const file = media("image", "a.png");
  const run = await newNote(server);
  await run.post(server, "artifacts", file);
  const copies = Array(100).fill({ ...file, type: "video" });
  const { body } = await run.post(server, "output", { ["k".repeat(400_000)]: copies });
  expect(body.error.details.more).toBeGreaterThan(90);
  const { body: receipt } = await run.post(server, "finish");
  expect(receipt).toMatchObject({ settled: true, status: "failed" });
  expect(JSON.stringify(receipt).length).toBeLessThan(2e6);
});

test("a replay finds its run after the format's time limit was lowered", async () => {
  const cwd = folder();
  const create = (server, key) =>
    server.call("POST /v1/formats/f/runs", { timeout_seconds: 500 }, { "idempotency-key": key });
  const earlier = await startApp({ cwd });
  await create(earlier, "a");
  await earlier.stop();
  const server = await startApp({ cwd, format: "timeout_seconds: 300" });
  expect([(await create(server, "a")).status, (await create(server, "b")).status]).toEqual([
    200, 400,
  ]);
});
