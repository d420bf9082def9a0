import { execFileSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "./free-port.js";

/** PostgreSQL and PgBouncer refuse to run as root, so then they run as `nobody`. */
export const UNPRIVILEGED = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A real PostgreSQL in a new folder. The caller ends it with `remove`. */
export async function startCluster() {
  const cwd = mkdtempSync(join(tmpdir(), "factgate-"));
  chmodSync(cwd, 0o777);
  const run = (program: string, ...args: string[]) =>
    execFileSync(program, ["-D", "db", ...args], { cwd, stdio: "ignore", ...UNPRIVILEGED });
  const port = await freePort();
  // Without `fsync`, only a crash of the whole machine loses data.
  const options = `-h 127.0.0.1 -p ${port} -k ${cwd} -c fsync=off`;
  const up = async () => run("pg_ctl", "-w", "-l", "log", "-o", options, "start");
  const down = async () => run("pg_ctl", "-m", "immediate", "stop");
  const remove = async () => {
    // A test may have left it down.
    await down().catch(() => {});
    rmSync(cwd, { recursive: true, force: true });
  };
  run("initdb", "--username=test", "--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale");
  await up();
  return { url: `postgres://test@127.0.0.1:${port}/postgres`, up, down, remove };
}
