import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { folder } from "./folder.js";
import { eventually, freePort } from "./http.js";
import { start } from "./programs.js";

/** PostgreSQL and PgBouncer refuse to run as root, so then they run as `nobody`. */
const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};

/** A real PostgreSQL for one test. */
export async function startPostgres() {
  const cwd = folder();
  chmodSync(cwd, 0o777);
  const run = (program, ...args) =>
    execFileSync(program, ["-D", "db", ...args], { cwd, stdio: "ignore", ...user });
  const port = await freePort();
  const up = async () =>
    run("pg_ctl", "-w", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ${cwd}`, "start");
  const down = async () => run("pg_ctl", "-m", "immediate", "stop");
  run("initdb", "--username=test", "--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale");
  await up();
  onTestFinished(() => down().catch(() => {}));
  return { env: { DATABASE_URL: `postgres://test@127.0.0.1:${port}/postgres` }, up, down };
}

/** PgBouncer in transaction mode, otherwise with its defaults, in front of `startPostgres()`. */
export async function startPgBouncer(postgres) {
  const url = new URL(postgres.env.DATABASE_URL);
  const port = await freePort();
  const settings = [
    "[databases]",
    `postgres = host=127.0.0.1 port=${url.port} user=test`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
  ];
  const cwd = folder({ "pgbouncer.ini": settings.join("\n") });
  chmodSync(cwd, 0o755);
  const { stop } = start("pgbouncer", ["pgbouncer.ini"], { cwd, ...user });
  onTestFinished(() => stop());
  await eventually(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  });
  url.port = `${port}`;
  return { env: { DATABASE_URL: url.href } };
}

/** rclone's S3 server for one test, with one bucket, which is the folder `root`. */
export async function startBucket() {
  const cwd = folder();
  mkdirSync(join(cwd, "media"));
  const address = `127.0.0.1:${await freePort()}`;
  const servers = [];
  const up = async () => {
    servers.push(
      start("rclone", ["serve", "s3", "--addr", address, "--auth-key", "key,secret", cwd]),
    );
    await eventually(() => fetch(`http://${address}`));
  };
  const down = () => servers.at(-1).stop();
  await up();
  onTestFinished(down);
  const env = {
    FACTGATE_S3_BUCKET: "media",
    FACTGATE_S3_ENDPOINT: `http://${address}`,
    AWS_ACCESS_KEY_ID: "key",
    AWS_SECRET_ACCESS_KEY: "secret",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: "true",
  };
  return { env, root: join(cwd, "media"), up, down };
}
