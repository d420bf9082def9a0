import { mkdir } from "node:fs/promises";
import { Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Dialect, PostgresDialect, SqliteDialect } from "kysely";
import { SettingError } from "../setting-error.js";

export interface Connector {
  readonly dialect: Dialect;
  /** Opens a transaction that no other process can be in at the same time. */
  readonly beginAlone: string;
}

const WAIT_MS = 10_000;

export async function sqlite(folder: string): Promise<Connector> {
  const { default: Database } = await import("libsql");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const database = new Database(join(folder, "runs.sqlite"));
  database.exec(`pragma busy_timeout = ${WAIT_MS}`);
  // The switch to WAL does not wait for a process that is starting too.
  for (let tries = 0; ; tries++) {
    try {
      database.exec(
        "pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on",
      );
      return { dialect: new SqliteDialect({ database }), beginAlone: "begin immediate" };
    } catch (error) {
      if (tries === 20 || !/locked/.test(String(error))) throw error;
      await sleep(100);
    }
  }
}

export async function postgres(url: string): Promise<Connector> {
  if (!/^postgres(?:ql)?:\/\//.test(url))
    throw new SettingError("DATABASE_URL must start with postgres://.");
  const { default: pg } = await import("pg");
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: WAIT_MS / 2,
    idleTimeoutMillis: WAIT_MS / 2,
    // A replica that hangs must not keep a run's row locked.
    idle_in_transaction_session_timeout: WAIT_MS,
    // Not `query_timeout`, which would put a connection back with its transaction still open.
    stream: () => {
      const socket = new Socket();
      return socket.setTimeout(WAIT_MS, () => socket.destroy());
    },
  });
  // A lost connection fails its query. Unheard, its event would end the process as well.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return {
    dialect: new PostgresDialect({ pool }),
    beginAlone: "begin; select pg_advisory_xact_lock(hashtext('factgate migrations'))",
  };
}
