import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { CompiledQuery, type Dialect, type Driver, PostgresDialect, SqliteDialect } from "kysely";
import { checkFreeSpace } from "../free-space.js";
import { SettingError } from "../setting-error.js";
import { lockFolder } from "./folder-lock.js";
import { watchedSocket } from "./watched-socket.js";

export interface Connector {
  readonly dialect: Dialect;
  /** Opens a transaction that no other process can be in at the same time. */
  readonly beginAlone: string;
  /** Rejects while a database that still answers could not take a write. */
  readonly checkSpace?: () => Promise<void>;
  /** Called once the database is closed. */
  readonly release?: () => void;
}

const WAIT_MS = 10_000;

/**
 * A replica that hangs must not keep a row locked. Each transaction sets the limit for itself:
 * PgBouncer refuses it as a start-up parameter, and shares a session's settings among its clients.
 */
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${WAIT_MS}`;

/**
 * The file is for one process. libsql holds SQLite 3.45, in which two connections that write and
 * checkpoint at once can corrupt it (the WAL-reset bug, fixed in 3.51.3).
 */
export async function sqlite(folder: string): Promise<Connector> {
  const { default: Database } = await import("libsql");
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const release = await lockFolder(folder);
  try {
    const database = new Database(join(folder, "runs.sqlite"));
    database.exec(`pragma busy_timeout = ${WAIT_MS}`);
    database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
    return {
      dialect: new SqliteDialect({ database }),
      beginAlone: "begin immediate",
      checkSpace: () => checkFreeSpace(folder),
      release,
    };
  } catch (error) {
    release();
    throw error;
  }
}

/** Opens every transaction with {@link BEGIN}. */
class GuardedDialect extends PostgresDialect {
  override createDriver(): Driver {
    const driver = super.createDriver();
    driver.beginTransaction = async (connection, { isolationLevel, accessMode }) => {
      const modes = [isolationLevel && `isolation level ${isolationLevel}`, accessMode];
      const settings = modes.filter(Boolean).map((mode) => `set transaction ${mode}`);
      await connection.executeQuery(CompiledQuery.raw([BEGIN, ...settings].join("; ")));
    };
    return driver;
  }
}

/** PostgreSQL, directly or through a pooler in transaction mode. */
export async function postgres(url: string, silenceMs = WAIT_MS): Promise<Connector> {
  if (!/^postgres(?:ql)?:\/\//.test(url))
    throw new SettingError("DATABASE_URL must start with postgres://.");
  const { default: pg } = await import("pg");
  pg.types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: WAIT_MS / 2,
    idleTimeoutMillis: WAIT_MS / 2,
    // Not `query_timeout`, which would put a connection back with its transaction still open.
    stream: () => watchedSocket(url, silenceMs),
  });
  // A lost connection fails its query. Unheard, its event would end the process as well.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return {
    dialect: new GuardedDialect({ pool }),
    // A lock of the transaction, since behind PgBouncer a session is not ours to keep.
    beginAlone: `${BEGIN}; select pg_advisory_xact_lock(hashtext('factgate migrations'))`,
  };
}
