import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { folder } from "#test/folder";
import { freePort } from "#test/http";
import { lacks } from "#test/programs";
import { newDatabase, startPgBouncer } from "#test/services";
import { loggable } from "../loggable.js";
import { Database } from "./database.js";
import { postgres, sqlite } from "./dialects.js";

async function open(connector) {
  const lines = [];
  const database = await Database.open(await connector, { error: (line) => lines.push(line) });
  onTestFinished(() => database.close());
  const failureOf = (query) => database.run((db) => query.execute(db)).catch(loggable);
  return { database, lines, failureOf };
}

test.skipIf(lacks("initdb", "pg_ctl", "pgbouncer"))("through PgBouncer", async () => {
  const { env } = await startPgBouncer(await newDatabase());
  const replicas = await Promise.all([1, 2, 3].map(() => open(postgres(env.DATABASE_URL))));
  expect(replicas.flatMap(({ lines }) => lines)).toEqual([]);
  const [{ database, failureOf }] = replicas;

  const state = async (db) => {
    const { rows } = await sql`select
      current_setting('idle_in_transaction_session_timeout') as timeout,
      (select count(*) from pg_locks where locktype = 'advisory' and database =
        (select oid from pg_database where datname = current_database())) as locks`.execute(db);
    return rows[0];
  };
  expect(await database.transaction(state)).toEqual({ timeout: "10s", locks: 0 });
  expect(await database.run(state)).toEqual({ timeout: "0", locks: 0 });

  const missing = await failureOf(sql`select * from nowhere`);
  expect(missing.cause).toMatchObject({ code: "42P01", message: expect.stringMatching(/nowhere/) });
  const quoting = await failureOf(sql`select ${"x\n    at SECRET"}::integer`);
  expect(quoting.cause.code).toBe("22P02");
  expect(JSON.stringify(quoting)).not.toContain("SECRET");

  const { lines } = await open(postgres(`${env.DATABASE_URL}?statement_timeout=1000`));
  expect(lines[0].error.message).toContain("unsupported startup parameter");
});

test("a database that is down is logged at the start and at a check, without its password", async () => {
  const address = `127.0.0.1:${await freePort()}`;
  const { database, lines } = await open(postgres(`postgres://me:SECRET@${address}/runs`));
  await expect(database.check()).rejects.toMatchObject({ code: "unavailable" });
  const cause = { code: "ECONNREFUSED", message: `connect ECONNREFUSED ${address}` };
  expect(lines).toMatchObject([{ error: cause }, { error: { cause } }]);
  expect(JSON.stringify(lines)).not.toContain("SECRET");
});

test("SQLite's message is logged unless it can quote a value", async () => {
  const { failureOf } = await open(sqlite(folder()));
  const twice = await failureOf(sql`insert into migrations values (1)`);
  expect(twice.cause.message).toContain("UNIQUE constraint failed");
  const quoting = await failureOf(sql`select json_extract('{}', ${"SECRET"})`);
  expect(quoting.cause.code).toBe("SQLITE_ERROR");
  expect(JSON.stringify(quoting)).not.toContain("SECRET");
});
