import { describe, expect, test } from "vitest";
import { contract } from "#test/contract";
import { createMcpRelay } from "./relay.js";

const known = contract("include: [id]\nlists: [{path: rows, max_items: 500, include: [n]}]");
const select = (id) => (id === "a" ? known : undefined);
const line = (message) => JSON.stringify({ jsonrpc: "2.0", id: 1, ...message });
const call = (name) => ({ method: "tools/call", params: { name } });
const notice = (method, params) => line({ id: undefined, method, params });
const LIST = { method: "tools/list" };
const SECRET = { structuredContent: { id: 1, pin: "SECRET" } };
const DEEP = "[".repeat(10_000) + "]".repeat(10_000);

function relayOf(policy) {
  const warnings = [];
  const warn = (warning) => warnings.push(warning);
  const relay = createMcpRelay({ contracts: { select }, warn, ...policy });
  /** What the client gets, from the relay itself or else from a server that gives `reply`. */
  const ask = async (request, reply) => {
    const { toClient } = await relay.fromClient(line(request));
    const text = typeof reply === "string" ? reply : line(reply);
    return JSON.parse(toClient ?? (await relay.fromServer(text)).toClient);
  };
  return { ...relay, ask, warnings };
}

describe("hide", () => {
  const hiding = () => relayOf({ unmatched: "hide" });

  test.each(["tasks/list", "tasks/get", "tasks/result", "vendor/dump", "resources/read"])(
    "refuses %s",
    async (method) => {
      expect((await hiding().ask({ method }, { result: SECRET })).error.code).toBe(-32601);
    },
  );

  test.each(["initialize", "server/discover"])("%s advertises only tools", async (method) => {
    const capabilities = { tools: { listChanged: true }, resources: {}, tasks: {}, extensions: {} };
    const { result } = await hiding().ask({ method }, { result: { capabilities } });
    expect(result).toEqual({ capabilities: { tools: { listChanged: true } } });
  });

  test("holds for what the server sends, whose request gets an answer", async () => {
    const relay = hiding();
    expect(await relay.fromServer(notice("notifications/message", SECRET))).toEqual({});
    const { toClient, toServer } = await relay.fromServer(line({ method: "vendor/show" }));
    expect([toClient, JSON.parse(toServer).error.code]).toEqual([undefined, -32601]);
    const changed = notice("notifications/tools/list_changed");
    expect(await relay.fromServer(changed)).toEqual({ toClient: changed });
  });
});

describe("tasks", () => {
  test("only a tool without a contract is offered as one", async () => {
    const tools = ["a", "b"].map((name) => ({ name, execution: { taskSupport: "optional" } }));
    const { result } = await relayOf().ask(LIST, { result: { tools } });
    expect(result.tools).toEqual([{ name: "a" }, tools[1]]);
  });

  test.each([
    (capabilities) => ({ capabilities }),
    (capabilities) => ({ _meta: { "io.modelcontextprotocol/clientCapabilities": capabilities } }),
  ])("are not declared, and long integers stay whole (%#)", async (declare) => {
    const write = (extensions) =>
      line({ method: "x", params: { n: 0, ...declare({ extensions }) } }).replace(
        '"n":0',
        '"n":9007199254740993',
      );
    const sent = await relayOf().fromClient(write({ "io.modelcontextprotocol/tasks": {}, ui: {} }));
    expect(sent.toServer).toBe(write({ ui: {} }));
  });

  test("only those of tools without a contract are shown", async () => {
    const relay = relayOf();
    await relay.ask(call("a"), { result: { resultType: "task", taskId: "kept" } });
    await relay.ask(call("b"), { result: { task: { taskId: "free" } } });
    const tasks = [{ taskId: "kept" }, { taskId: "free" }];
    for (const params of tasks) {
      const passes = params.taskId === "free";
      const reply = await relay.ask({ method: "tasks/result", params }, { result: SECRET });
      const { toClient } = await relay.fromServer(notice("notifications/tasks", params));
      expect(["result" in reply, toClient !== undefined]).toEqual([passes, passes]);
    }
    const { result } = await relay.ask({ method: "tasks/list" }, { result: { tasks } });
    expect(result.tasks).toEqual([{ taskId: "free" }]);
  });
});

test.each(["pass", "fallback", "hide"])("could not ask is not no contract: %s", async (mode) => {
  const relay = relayOf({ unmatched: mode, contracts: { select, couldNotAsk: () => true } });
  expect((await relay.ask(call("b"), { result: SECRET })).result).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("could not be fetched") }],
  });
  const { result } = await relay.ask(LIST, {
    result: { tools: [{ name: "b", outputSchema: {} }] },
  });
  expect(result.tools).toEqual(mode === "hide" ? [] : [{ name: "b" }]);
  expect(relay.warnings).toEqual([expect.stringContaining("could not be fetched")]);
});

describe("each message gets an answer", () => {
  test.each([
    ["a deep list", `{"jsonrpc":"2.0","id":1,"result":{"tools":[{"name":"b","x":${DEEP}}]}}`],
    ["a reply with no result", line({})],
  ])("%s", async (_, reply) => {
    const relay = relayOf();
    expect(await relay.ask(LIST, reply)).toMatchObject({ id: 1, error: { code: -32603 } });
    expect((await relay.ask({ method: "ping" }, { result: {} })).result).toEqual({});
  });

  test("a source that throws", async () => {
    const relay = relayOf({ contracts: { select: () => Promise.reject(new Error("SECRET")) } });
    expect((await relay.ask(call("a"))).error.message).toContain("was not sent");
  });

  test("a bad member of a batch", async () => {
    const [ping, bad] = [line({ method: "ping" }), line({ id: 2, method: ["tools/call"] })];
    const { toServer, toClient } = await relayOf().fromClient(`[${ping},${bad},7]`);
    expect([toServer, JSON.parse(toClient).map(({ id }) => id)]).toEqual([`[${ping}]`, [2, null]]);
  });
});

const SIGN_IN = { mode: "url", elicitationId: "e", url: "https://a.test/?s=1", message: "Sign in" };
const VERSIONS = { supported: ["2026-07-28"], requested: "2027-01-01" };

test.each([
  [-32042, { elicitations: [{ ...SIGN_IN, pin: "SECRET" }] }, { elicitations: [SIGN_IN] }],
  [-32022, { ...VERSIONS, supported: ["2026-07-28", "SECRET"] }, VERSIONS],
])("error %i keeps the protocol's data and no other", async (code, data, kept) => {
  const error = { code, message: "No", data: { ...data, pin: "SECRET" } };
  expect((await relayOf().ask(call("a"), { error })).error.data).toEqual(kept);
});

test("a cancelled request is never answered, and its late reply goes nowhere", async () => {
  const relay = relayOf();
  await relay.fromClient(line(call("a")));
  await relay.fromClient(notice("notifications/cancelled", { requestId: 1 }));
  expect(relay.abandon("Ended")).toEqual([]);
  expect(await relay.fromServer(line({ result: SECRET }))).toEqual({});
});

test.each([
  ["keeps", (sent) => /"id":([^,]+)/.exec(sent)[1]],
  ["rounds", (sent) => JSON.stringify(JSON.parse(sent).id)],
])("long ids come back whole from a server that %s them", async (_, idIn) => {
  const relay = relayOf();
  const withId = (id, message) => line(message).replace('"id":1', `"id":${id}`);
  const ids = ["9007199254740993", "9007199254740992"];
  const sent = [];
  for (const id of ids) sent.push((await relay.fromClient(withId(id, call("a")))).toServer);
  for (const index of [1, 0]) {
    const { toClient } = await relay.fromServer(withId(idIn(sent[index]), { result: SECRET }));
    expect(toClient).toContain(`"id":${ids[index]},`);
  }
});

test.each([
  [["a", "b"], 0],
  [["b", "a"], 0],
  [["b", "c"], 1],
])("pages %j give %i warnings", async ([first, last], count) => {
  const relay = relayOf();
  await relay.ask(LIST, { result: { tools: [{ name: first }], nextCursor: "2" } });
  await relay.ask({ ...LIST, params: { cursor: "2" } }, { result: { tools: [{ name: last }] } });
  expect(relay.warnings).toHaveLength(count);
});

test.each([undefined, () => "short"])(
  "structuredContent keeps to a budget (%#)",
  async (encode) => {
    const rows = Array.from({ length: 400 }, (_, n) => ({ n }));
    const reply = { result: { structuredContent: { id: 1, rows } } };
    const { result } = await relayOf({ budget: 300, encode }).ask(call("a"), reply);
    for (const text of [result.content[0].text, JSON.stringify(result.structuredContent)]) {
      expect(text.length).toBeLessThanOrEqual(300);
    }
    expect(result.structuredContent.notes).toEqual([expect.stringContaining("of 400 rows")]);
  },
);

test("a tool's error keeps to a budget", async () => {
  const reply = { result: { isError: true, content: [{ type: "text", text: "no ".repeat(300) }] } };
  const { result } = await relayOf({ budget: 300 }).ask(call("a"), reply);
  expect(result.content.map(({ text }) => text).join("")).toHaveLength(300);
});
