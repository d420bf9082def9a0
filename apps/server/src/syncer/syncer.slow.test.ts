import { execFileSync } from "node:child_process";
import { renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fieldOf, startCache, versioned } from "#test/cache";
import { folder } from "#test/folder";
import { eventually, listen } from "#test/http";
import { bearer, startServer } from "#test/server";

const FAST = ["--sets-interval", "0.1"];
const syncerOf = async (server) =>
  (await server.call("GET /v1/status", undefined, bearer("k"))).body.syncer;

function repository(files) {
  const cwd = folder(files);
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
  const git = (...args) =>
    execFileSync("git", [...identity, ...args], { cwd, encoding: "utf8" }).trim();
  git("init", "--quiet");
  const commit = (changes = {}) => {
    for (const [name, text] of Object.entries(changes)) writeFileSync(join(cwd, name), text);
    git("add", "--all");
    git("commit", "--quiet", "--message", "Edit");
    return git("rev-parse", "HEAD");
  };
  return { cwd, commit };
}

describe.each(["rest", "jsonrpc"])("over %s", (transport) => {
  const cacheOf = (server, env) =>
    startCache({
      CONTRACT_SNAPSHOT_URL: `${server.url}/v1/snapshot`,
      CONTRACT_SNAPSHOT_TRANSPORT: transport,
      CONTRACT_SNAPSHOT_TOKEN: "k",
      CONTRACT_SET: "운영",
      ...env,
    });
  const env = { FACTGATE_API_KEYS: "ops:k" };

  test("a good commit reaches a running client, and a bad one does not", async () => {
    const file = "sets/운영/contract__a.md";
    const { cwd, commit } = repository({ [file]: versioned("a", "first") });
    symlinkSync(
      join(folder({ x: versioned("b", "linked") }), "x"),
      join(cwd, "sets/운영/contract__b.md"),
    );
    commit();
    let server = await startServer({
      env,
      args: ["--sets-git", cwd, "--sets-path", "./sets/", ...FAST],
    });
    const cache = await cacheOf(server);
    expect(await Promise.all([fieldOf(cache, "a"), fieldOf(cache, "b")])).toEqual([
      "first",
      undefined,
    ]);

    const good = commit({ [file]: versioned("a", "second") });
    await eventually(async () => {
      await cache.refresh();
      expect([await fieldOf(cache, "a"), cache.status().revision]).toEqual(["second", good]);
    });

    const bad = commit({ [file]: versioned("a", "x..y") });
    const reported = {
      revision: good,
      latest_revision: bad,
      issues: [{ code: "invalid_path", line: 4 }],
    };
    await eventually(async () => expect((await syncerOf(server)).sets).toMatchObject([reported]));
    server = await server.restart();
    await cache.refresh();
    expect(cache.status()).toMatchObject({ revision: good, last_error: null });
    expect(await fieldOf(await cacheOf(server), "a")).toBe("second");
  });

  test("a folder's edits arrive, and it is served while it is gone", async () => {
    const sets = join(folder({ "sets/운영/contract__a.md": versioned("a", "remote") }), "sets");
    const server = await startServer({ env, args: ["--sets", sets, ...FAST] });
    renameSync(sets, `${sets}.away`);
    await eventually(async () =>
      expect((await syncerOf(server)).last_error.code).toBe("source_unreadable"),
    );
    const cache = await cacheOf(server);
    expect(await fieldOf(cache, "a")).toBe("remote");

    rmSync(`${sets}.away/운영/contract__a.md`);
    renameSync(`${sets}.away`, sets);
    await eventually(async () =>
      expect((await syncerOf(server)).sets).toMatchObject([
        { schemas: ["a"], issues: [{ code: "empty_set" }] },
      ]),
    );
    await cache.refresh();
    expect(await fieldOf(cache, "a")).toBe("remote");

    writeFileSync(join(sets, "운영/contract__b.md"), versioned("b", "remote"));
    await eventually(async () => {
      await cache.refresh();
      expect(await fieldOf(cache, "a")).toBe("local");
    });

    for (const [changes, code] of [
      [{ CONTRACT_SET: "other" }, "no_such_set"],
      [{ CONTRACT_SNAPSHOT_TOKEN: "wrong" }, "unauthorized"],
    ]) {
      const other = await cacheOf(server, { ...changes, CONTRACT_PREFETCH_SCHEMAS: "a" });
      expect(other.status().last_error.code).toBe(code);
    }
  });
});

test("a password in a Git URL is never shown", async () => {
  const logins = [];
  const { url } = await listen(({ headers }, response) => {
    logins.push(headers.authorization);
    response.writeHead(500).end();
  });
  const server = await startServer({ args: ["--sets-git", url.replace("//", "//user:SECRET@")] });
  const syncer = await syncerOf(server);
  expect(syncer.last_error.message).toContain("git ls-remote failed");
  expect(logins[0]).toBe(`Basic ${btoa("user:SECRET")}`);
  await eventually(() => expect(server.log).toContain("ls-remote"));
  expect(JSON.stringify(syncer) + server.log).not.toContain("SECRET");
});
