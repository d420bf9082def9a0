import { once } from "node:events";
import { connect, createServer } from "node:net";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { lacks } from "#test/programs";
import { newDatabase, startPgBouncer } from "#test/services";
import { Database } from "./database.js";
import { postgres } from "./dialects.js";

const SILENCE_MS = 1000;

async function open(url, change = (connector) => connector) {
  const database = await Database.open(change(await postgres(url, SILENCE_MS)));
  onTestFinished(() => database.close());
  return (query) => database.run((db) => query.execute(db));
}

/** A way to the database on which bytes can get lost: those of open connections, or of new ones too. */
async function faultyLink(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const sockets = [];
  let isDown = false;
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    if (!isDown) near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  url.port = server.address().port;
  const lose = (which) => {
    isDown = which === "all";
    for (const socket of sockets) socket.unpipe();
  };
  return { url: url.href, lose };
}

describe.skipIf(lacks("initdb", "pg_ctl", "pgbouncer"))("a silent PostgreSQL", () => {
  test.for([
    ["directly", (database) => database],
    ["through PgBouncer", startPgBouncer],
  ])("may take long over a migration, %s", async ([, reach]) => {
    const { env } = await reach(await newDatabase());
    const run = await open(env.DATABASE_URL, (connector) => ({
      ...connector,
      beginAlone: `${connector.beginAlone}; select pg_sleep(2.5)`,
    }));
    expect((await run(sql`select id from runs`)).rows).toEqual([]);
  });

  test.for(["open", "all"])("is given up when %s connections are lost", async (which) => {
    const link = await faultyLink((await newDatabase()).env.DATABASE_URL);
    const run = await open(link.url);
    link.lose(which);
    await expect(run(sql`select 1`)).rejects.toMatchObject({ cause: { code: "ETIMEDOUT" } });
  });
});
