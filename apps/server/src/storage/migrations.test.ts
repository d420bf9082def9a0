import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { databases, serverClock, startApp } from "#test/app";
import { folder } from "#test/folder";
import { eventually } from "#test/http";
import { CREATE, standInModel } from "#test/runs";

/** The statements of a dump from SQLite, in an order that foreign keys allow. */
function statementsOf(name) {
  const dump = readFileSync(new URL(`../../../../test/stored/${name}`, import.meta.url), "utf8");
  const order = [/^CREATE TABLE runs/, /^CREATE/, /^INSERT INTO "runs"/, /^INSERT/];
  const rank = (statement) => order.findIndex((pattern) => pattern.test(statement));
  return dump
    .split(";\n")
    .filter((one) => rank(one) !== -1)
    .sort((a, b) => rank(a) - rank(b));
}

/** A server on a stored database, at the time when its last run was made. */
async function startOn(name, env) {
  const [cwd, statements] = [folder(), statementsOf(name)];
  if (env.DATABASE_URL) {
    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    await client.query(statements.join(";"));
    await client.end();
  } else {
    mkdirSync(join(cwd, ".factgate"));
    const database = new Database(join(cwd, ".factgate/runs.sqlite"));
    database.exec(statements.join(";"));
    database.close();
  }
  const times = Array.from(statements.join().matchAll(/'run_([\da-f]{12})/g), ([, hex]) =>
    Number.parseInt(hex, 16),
  );
  return startApp({ cwd, env, clock: serverClock(Math.max(...times)) });
}

describe.for(databases())("%s", ([, database, isSkipped]) => {
  const it = test.skipIf(isSkipped);

  it("a database of version 1 opens, and its idempotency key still holds", async () => {
    const server = await startOn("runs-1.sql", await database());
    const { status, body } = await server.call(
      CREATE,
      { instruction: "Stored" },
      { "idempotency-key": "stored" },
    );
    expect([status, body]).toMatchObject([
      200,
      { settled: true, output: { text: "Done", files: [{ url: "https://media.example.com/a" }] } },
    ]);
  });

  it.for(["runs-1-open.sql", "runs-2.sql"])(
    "the runs of %s go on where they were",
    async (name) => {
      const model = await standInModel();
      const output = { order: "A", file: null };
      model.answer = () => output;
      const server = await startOn(name, { ...(await database()), ...model.env });
      const list = async () => (await server.call("GET /v1/runs")).body.data.reverse();
      const [open, accepted] = await list();

      const request = {
        instruction: "open",
        output_schema: { name: "note", schema: open.output_schema.schema },
        metadata: open.metadata,
      };
      expect(
        (await server.call("POST /v1/formats/f/runs", request, { "idempotency-key": "open" })).body
          .id,
      ).toBe(open.id);
      await server.call(`POST /v1/runs/${accepted.id}/finish`);
      await server.clock.pass(3601);
      await eventually(async () =>
        expect(await list()).toMatchObject([
          { settled: true, error: { code: "run_timeout" }, last_output: null },
          { settled: true, filled_by: "agent", output: { file: { width: 160 } } },
          { settled: true, filled_by: "agent", output },
          { settled: true, error: { code: "agent_failed" }, output: null, last_output: output },
          { settled: true, filled_by: "projection", output },
        ]),
      );
    },
  );
});
