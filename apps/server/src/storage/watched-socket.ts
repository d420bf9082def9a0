import { Socket } from "node:net";

/** By role, because behind PgBouncer a client does not know which process serves it. */
const LONG_STATEMENTS = `select 1 from pg_stat_activity
  where datname = current_database() and usename = session_user and pid <> pg_backend_pid()
    and state = 'active' and query_start < now() - $1 * interval '1 millisecond'`;

/**
 * A socket to PostgreSQL that is given up when nobody is at its other end. A long statement is as
 * silent as a lost connection, so after each `silenceMs` a second connection asks which it is.
 */
export function watchedSocket(url: string, silenceMs: number): Socket {
  const socket = new Socket();
  socket.on("timeout", async () => {
    const traffic = () => socket.bytesRead + socket.bytesWritten;
    const before = traffic();
    const isAlive = (await isAtWork(url, silenceMs / 2)) || traffic() !== before;
    if (isAlive) socket.setTimeout(silenceMs);
    else socket.destroy(Object.assign(new Error("No answer."), { code: "ETIMEDOUT" }));
  });
  return socket.setTimeout(silenceMs);
}

/** Whether the database says within `ms` that it has been at a statement for at least as long. */
async function isAtWork(url: string, ms: number): Promise<boolean> {
  const { default: pg } = await import("pg");
  const stream = () => new Socket({ signal: AbortSignal.timeout(ms) });
  const client = new pg.Client({ connectionString: url, stream }).on("error", () => {});
  try {
    await client.connect();
    return (await client.query(LONG_STATEMENTS, [ms])).rows.length > 0;
  } catch {
    return false;
  } finally {
    void client.end();
  }
}
