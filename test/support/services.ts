import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { folder } from "./folder.js";
import { eventually, freePort } from "./http.js";
import { startCluster, UNPRIVILEGED } from "./postgres-cluster.js";
import { start } from "./programs.js";
import { SERVER } from "./server.js";

/** An empty database for one test, in the PostgreSQL that all share. It goes when that does. */
export async function newDatabase() {
  const { Client } = createRequire(SERVER)("pg");
  const url = new URL(inject("postgresUrl"));
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new Client(url.href);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  url.pathname = name;
  return { env: { DATABASE_URL: url.href } };
}

/** A PostgreSQL of its own, for a test that takes it down. */
export async function startPostgres() {
  const { url, up, down, remove } = await startCluster();
  onTestFinished(remove);
  return { env: { DATABASE_URL: url }, up, down };
}

/** PgBouncer in transaction mode, otherwise with its defaults, in front of a database. */
export async function startPgBouncer(postgres) {
  const url = new URL(postgres.env.DATABASE_URL);
  const port = await freePort();
  const settings = [
    "[databases]",
    `* = host=127.0.0.1 port=${url.port} user=test`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    "auth_type = any",
    "pool_mode = transaction",
  ];
  const cwd = folder({ "pgbouncer.ini": settings.join("\n") });
  chmodSync(cwd, 0o755);
  const { stop } = start("pgbouncer", ["pgbouncer.ini"], { cwd, ...UNPRIVILEGED });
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
