import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, test } from "vitest";
import { fieldOf, startCache as startCacheOn, versioned } from "#test/cache";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import { eventually, listen } from "#test/http";
import { manualClock } from "#test/manual-clock";
import { start } from "#test/programs";
import { ResponseContractCache } from "./index.js";

const ENTRY = new URL("../dist/index.js", import.meta.url).href;
const REMOTE = versioned("a", "remote");

const snapshot =
  (revision, sources, rest = {}) =>
  (_, response) => {
    const contracts = sources.map((source, index) => ({ name: `contract__${index}`, source }));
    response.setHeader("etag", `"${revision}"`);
    response.end(JSON.stringify({ format: 1, set: "default", revision, contracts, ...rest }));
  };
const status = (code, body) => (_, response) => response.writeHead(code).end(body);

/** A syncer whose faults a test chooses by setting `answer`. */
async function faultySyncer(answer = snapshot("r1", [REMOTE])) {
  const syncer = { answer, asked: [] };
  const server = await listen((request, response) => {
    syncer.asked.push(new URL(request.url, "http://x").searchParams.getAll("schema"));
    syncer.answer(request, response);
  });
  return Object.assign(syncer, server, { env: { CONTRACT_SNAPSHOT_URL: server.url } });
}

let clock = manualClock();
beforeEach(() => {
  clock = manualClock();
});
const startCache = (env) => startCacheOn(env, clock);

test.each([
  ["invalid_json", status(200, "<html>")],
  ["unauthorized", status(401)],
  ["no_such_set", status(404)],
  ["bad_status", status(500)],
  ["unreachable", (request) => request.socket.destroy()],
  ["too_large", (_, response) => response.write(" ".repeat(5e6))],
  ["unknown_format", snapshot("r2", [], { format: 2 })],
  ["wrong_set", snapshot("r2", [], { set: "other" })],
  ["invalid_snapshot", snapshot("r2", [], { contracts: 1 })],
  ["invalid_contract", snapshot("r2", [contractFile("schema: a\nincludes: []")])],
  ["invalid_contract", snapshot("r2", [contractFile("title: none")])],
  ["invalid_contract", snapshot("r2", [contractFile("schema: a\nschema_prefixes: a")])],
  [
    "invalid_contract",
    snapshot("r2", [contractFile("schema: a\nvariant_of: b\nmatch_arguments: {p: 1}")]),
  ],
  ["invalid_contract", snapshot("r2", [contractFile("schema: a\nmatch: {b: 1}")])],
  ["invalid_contract", snapshot("r2", [REMOTE, REMOTE])],
])("%s keeps the active snapshot", async (code, fault) => {
  const syncer = await faultySyncer();
  const cache = await startCache({ ...syncer.env, CONTRACT_PREFETCH_SCHEMAS: "a" });
  syncer.answer = fault;
  await cache.refresh();
  expect(await fieldOf(cache, "a")).toBe("remote");
  expect(cache.status()).toMatchObject({ revision: "r1", etag: '"r1"', last_error: { code } });
});

test("an answer that takes 10 seconds is a timeout, and keeps the active snapshot", async () => {
  const syncer = await faultySyncer();
  const cache = await startCache({ ...syncer.env, CONTRACT_PREFETCH_SCHEMAS: "a" });
  syncer.answer = (_, response) => response.write("{");
  const refreshing = cache.refresh();
  await eventually(() => expect(syncer.asked).toHaveLength(2));
  clock.pass(10);
  await refreshing;
  expect(await fieldOf(cache, "a")).toBe("remote");
  expect(cache.status()).toMatchObject({ revision: "r1", last_error: { code: "timeout" } });
});

test("304 to an empty cache is a fault, and back-off spares later callers", async () => {
  const syncer = await faultySyncer(status(304));
  const cache = await startCache(syncer.env);
  expect([await fieldOf(cache, "a"), await fieldOf(cache, "b")]).toEqual(["local", undefined]);
  expect(cache.status()).toMatchObject({ source: "local", last_error: { code: "bad_status" } });
  expect(syncer.asked).toEqual([["a"]]);
});

test("a hanging syncer holds up neither start, select nor close", async () => {
  const syncer = await faultySyncer(() => {});
  const starting = startCache({ ...syncer.env, CONTRACT_PREFETCH_SCHEMAS: "b" });
  await eventually(() => expect(syncer.asked).toHaveLength(1));
  clock.pass(4);
  const cache = await starting;
  const field = fieldOf(cache, "a");
  clock.pass(2);
  expect(await field).toBe("local");
  await cache.close();
  // The request would have shown as a timeout, had anything waited for it.
  expect([cache.status().last_error, syncer.asked]).toEqual([null, [["b"]]]);
});

test("a known id is asked for again only after the interval, behind the caller", async () => {
  const syncer = await faultySyncer(snapshot("r1", []));
  const cache = await startCache({ ...syncer.env, CONTRACT_PREFETCH_SCHEMAS: "p" });
  clock.pass(1);
  expect(await Promise.all([fieldOf(cache, "a"), fieldOf(cache, "a")])).toEqual(["local", "local"]);
  syncer.answer = snapshot("r2", [REMOTE]);
  clock.pass(290);
  await fieldOf(cache, "a");
  clock.pass(50);
  expect([await fieldOf(cache, "a"), await fieldOf(cache, "a")]).toEqual(["local", "local"]);
  await eventually(async () => expect(await fieldOf(cache, "a")).toBe("remote"));
  expect(syncer.asked).toEqual([["p"], ["p", "a"], ["p", "a"]]);
});

test("an id whose look-up failed is named again", async () => {
  const syncer = await faultySyncer();
  const cache = await startCache({ ...syncer.env, CONTRACT_PREFETCH_SCHEMAS: "a" });
  syncer.answer = status(500);
  clock.pass(1);
  await cache.select("b");
  await cache.refresh();
  expect(syncer.asked.at(-1)).toEqual(["a", "b"]);
});

test("background refresh tries again by itself", async () => {
  const syncer = await faultySyncer(status(500));
  const env = { CONTRACT_PREFETCH_SCHEMAS: "a", CONTRACT_BACKGROUND_REFRESH_ENABLED: "true" };
  const cache = await startCache({ ...syncer.env, ...env });
  syncer.answer = snapshot("r1", [REMOTE]);
  clock.pass(4);
  await eventually(() =>
    expect(cache.status()).toMatchObject({ revision: "r1", last_error: null }),
  );
});

test("100,000 made-up ids cost one request, and only the last 1,000 are remembered", async () => {
  const syncer = await faultySyncer();
  const cache = await startCache(syncer.env);
  await Promise.all(Array.from({ length: 100_000 }, (_, n) => cache.select(`junk.${n}`)));
  clock.pass(1);
  await cache.select("junk.99000");
  await cache.select("junk.98999");
  await eventually(() => expect(syncer.asked).toEqual([[], ["a", "junk.98999"]]));
});

describe("the saved snapshot", () => {
  async function saved() {
    const syncer = await faultySyncer();
    const env = { ...syncer.env, CONTRACT_CACHE_DIR: folder(), CONTRACT_PREFETCH_SCHEMAS: "a" };
    await (await startCache(env)).close();
    return { syncer, env, file: join(env.CONTRACT_CACHE_DIR, "snapshot.json") };
  }
  const withoutPrefetch = (env) => ({ ...env, CONTRACT_PREFETCH_SCHEMAS: "" });

  test("serves through an outage", async () => {
    const { syncer, env } = await saved();
    syncer.close();
    const cache = await startCache(env);
    expect(await fieldOf(cache, "a")).toBe("remote");
    expect(cache.status()).toMatchObject({ source: "disk", last_error: { code: "unreachable" } });
  });

  test.each([
    ["cut short", (text) => text.slice(0, 50), {}],
    ["edited", (text) => text.replace("remote", "salary"), {}],
    ["from another URL", (text) => text, { CONTRACT_SNAPSHOT_URL: "http://127.0.0.1/other" }],
    ["of another set", (text) => text, { CONTRACT_SET: "other" }],
  ])("is ignored when %s", async (_, damage, changes) => {
    const { env, file } = await saved();
    writeFileSync(file, damage(readFileSync(file, "utf8")));
    const cache = await startCache({ ...withoutPrefetch(env), ...changes });
    expect(cache.status()).toMatchObject({
      source: "local",
      last_error: { code: "restore_failed" },
    });
  });

  test("is written on a 304 once the folder can be", async () => {
    const syncer = await faultySyncer();
    const blocker = join(folder({ cache: "not a folder" }), "cache");
    const cache = await startCache({ ...syncer.env, CONTRACT_CACHE_DIR: blocker });
    expect([await fieldOf(cache, "a"), cache.status().last_error.code]).toEqual([
      "remote",
      "save_failed",
    ]);
    rmSync(blocker);
    syncer.answer = status(304);
    await cache.refresh();
    expect([cache.status().last_error, readdirSync(blocker)]).toEqual([null, ["snapshot.json"]]);
  });

  test("stays whole when the disk takes no more", async () => {
    const { syncer, env, file } = await saved();
    const before = readFileSync(file, "utf8");
    syncer.answer = snapshot("r2", [REMOTE + "long ".repeat(9000)]);
    const program = `const cache = (await import("${ENTRY}")).ResponseContractCache.fromEnv();
      await cache.start();
      const { revision, last_error } = cache.status();
      process.exitCode = revision === "r2" && last_error.code === "save_failed" ? 42 : 1;`;
    const script = 'ulimit -f 8; exec "$0" --input-type=module -e "$1"';
    const { exited } = start(
      "sh",
      ["-c", script, process.execPath, `process.on("SIGXFSZ", () => {});${program}`],
      { env },
    );
    expect([await exited, readFileSync(file, "utf8")]).toEqual([[42, null], before]);
  });

  test("stays whole when two processes save at once and are killed", async () => {
    const { syncer, env, file } = await saved();
    let count = 0;
    syncer.answer = (...args) =>
      snapshot(`n${count++}`, [REMOTE + "long ".repeat(40_000)])(...args);
    const program = `const cache = (await import("${ENTRY}")).ResponseContractCache.fromEnv();
      for (;;) await cache.refresh();`;
    const writers = [1, 2].map(() =>
      start(process.execPath, ["--input-type=module", "-e", program], { env }),
    );
    while (count < 40) {
      expect(JSON.parse(readFileSync(file, "utf8")).format).toBe(1);
      await sleep(2);
    }
    await Promise.all(writers.map(({ stop }) => stop()));
    syncer.close();
    expect((await startCache(env)).status()).toMatchObject({
      source: "disk",
      revision: expect.stringMatching(/^n/),
    });
  });

  test("opens in format 1", async () => {
    const dir = folder();
    cpSync(
      new URL("../../../test/stored/snapshot-1.json", import.meta.url),
      join(dir, "snapshot.json"),
    );
    const env = {
      CONTRACT_SNAPSHOT_URL: "http://127.0.0.1:1/v1/snapshot",
      CONTRACT_CACHE_DIR: dir,
    };
    const cache = ResponseContractCache.fromEnv(env);
    // Closed first, so that it only restores.
    await cache.close();
    expect(await fieldOf(cache, "a")).toBe("remote");
  });
});

test("with no URL it writes nothing, and no timer holds a process", async () => {
  const dir = join(folder(), "cache");
  const cache = await startCache({ CONTRACT_CACHE_DIR: dir, CONTRACT_SNAPSHOT_URL: " " });
  await cache.refresh();
  expect([await fieldOf(cache, "a"), existsSync(dir)]).toEqual(["local", false]);

  const { env } = await faultySyncer();
  const program = `await (await import("${ENTRY}")).ResponseContractCache.fromEnv().start();`;
  const options = { env: { ...env, CONTRACT_BACKGROUND_REFRESH_ENABLED: "true" }, timeout: 20_000 };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", program], options).status).toBe(
    0,
  );
});

test.each([
  ["CONTRACT_SNAPSHOT_URL", "git@example.com:team/SECRET.git", "Git URL"],
  ["CONTRACT_SNAPSHOT_URL", "https://user:SECRET@example.com/", "password"],
  ["CONTRACT_SNAPSHOT_URL", "localhost:8787/SECRET", "http"],
  ["CONTRACT_SNAPSHOT_TRANSPORT", "SECRET", "rest or jsonrpc"],
  ["CONTRACT_REFRESH_INTERVAL_SECONDS", "SECRET", "30 to 3600"],
  ["CONTRACT_BACKGROUND_REFRESH_ENABLED", "SECRET", "true or false"],
])("%s=%s is refused by name, without its value", (name, value, cause) => {
  const make = () => ResponseContractCache.fromEnv({ [name]: value });
  expect(make).toThrow(new RegExp(`^${name} .*${cause}`));
  expect(make).not.toThrow("SECRET");
});

test.each(["29", "3601"])("an interval of %s seconds is refused", (seconds) => {
  const make = () => ResponseContractCache.fromEnv({ CONTRACT_REFRESH_INTERVAL_SECONDS: seconds });
  expect(make).toThrow("30 to 3600");
});

describe("couldNotAsk", () => {
  const afterSelect = async (cache, id) => {
    await cache.select(id);
    return cache.couldNotAsk(id);
  };

  test("is false without a syncer", async () => {
    expect(await afterSelect(await startCache({}), "x")).toBe(false);
  });

  test.each([
    ["is down", (request) => request.socket.destroy(), ""],
    ["is down at the prefetch", status(500), "x"],
    ["has a bad snapshot", snapshot("r2", [contractFile("title: none")]), ""],
  ])("is true while the syncer %s, until its first good answer", async (_, fault, prefetch) => {
    const syncer = await faultySyncer(fault);
    const cache = await startCache({ ...syncer.env, CONTRACT_PREFETCH_SCHEMAS: prefetch });
    expect(await afterSelect(cache, "x")).toBe(true);

    syncer.answer = snapshot("r1", [REMOTE]);
    await cache.refresh();
    expect(await afterSelect(cache, "x")).toBe(false);

    syncer.answer = fault;
    clock.pass(1000);
    await cache.select("x");
    await cache.refresh();
    expect(cache.status().last_error).not.toBeNull();
    expect([await afterSelect(cache, "x"), await afterSelect(cache, "y")]).toEqual([false, true]);
  });

  test("is true when the answer comes too late", async () => {
    const syncer = await faultySyncer(() => {});
    const couldNotAsk = afterSelect(await startCache(syncer.env), "x");
    clock.pass(2);
    expect(await couldNotAsk).toBe(true);
  });

  test("is false for every id once the whole set has come", async () => {
    const cache = await startCache((await faultySyncer()).env);
    const ids = Array.from({ length: 3000 }, (_, n) => `id${n}`);
    expect(await Promise.all(ids.map((id) => afterSelect(cache, id)))).not.toContain(true);
  });

  test("remembers a thousand ids, and asks again for one that it forgot", async () => {
    const syncer = await faultySyncer();
    const cache = await startCache(syncer.env);
    for (let round = 0; round < 6; round++) {
      clock.pass(2);
      await Promise.all(Array.from({ length: 190 }, (_, n) => cache.select(`${round}.${n}`)));
    }
    expect([cache.couldNotAsk("0.0"), cache.couldNotAsk("5.0")]).toEqual([true, false]);
    clock.pass(2);
    expect(await afterSelect(cache, "0.0")).toBe(false);
  });
});
