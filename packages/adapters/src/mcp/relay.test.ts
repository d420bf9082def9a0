import { expect, test } from "vitest";
import { contract } from "#test/contract";
import { createMcpRelay } from "./relay.js";

const known = contract("include: [{source: id}]");
const relayOf = (unmatched) =>
  createMcpRelay({ contracts: { select: (id) => (id === "a" ? known : undefined) }, unmatched });
const rpc = (message) => ({ jsonrpc: "2.0", id: 1, ...message });
const line = (message) => JSON.stringify(rpc(message));
const CALL = { method: "tools/call", params: { name: "a" } };
const text = (value) => [{ type: "text", text: value }];

async function exchange(request, reply, mode) {
  const relay = relayOf(mode);
  await relay.fromClient(line(request));
  return JSON.parse((await relay.fromServer(line(reply))).toClient);
}

test.each([
  [
    {
      result: {
        content: text("x"),
        structuredContent: { id: 1 },
        _meta: {},
        resultType: "complete",
      },
    },
    {
      result: {
        resultType: "complete",
        content: text('```data\n{"matched":[{"display":{"id":1}}]}\n```'),
        structuredContent: { display: { id: 1 } },
      },
    },
  ],
  [
    {
      result: { isError: true, content: text("a@example.com failed"), structuredContent: { a: 1 } },
    },
    {
      result: { isError: true, content: [...text("[email] failed"), ...text(expect.any(String))] },
    },
  ],
  [
    { error: { code: 5, message: "x".repeat(2000), data: "raw" } },
    { error: { code: 5, message: `${"x".repeat(1199)}…` } },
  ],
  [
    { result: { resultType: "input_required", requestState: "s" } },
    { result: { resultType: "input_required", requestState: "s" } },
  ],
  [
    { result: { resultType: "task", taskId: "t" } },
    {
      result: {
        resultType: "complete",
        content: text(expect.stringContaining("no data")),
        structuredContent: { notes: [expect.stringContaining("no data")] },
      },
    },
  ],
  [
    { result: { isError: true, content: text('{"status":403,"password":"x"}') } },
    {
      result: {
        isError: true,
        content: [...text('{"status":403}'), ...text("Some fields of the error are left out.")],
      },
    },
  ],
  [
    { result: { content: text("No such user"), structuredContent: { result: "No such user" } } },
    { result: { content: expect.any(Array), structuredContent: { notes: [expect.any(String)] } } },
  ],
  [
    { result: { content: ["2", '{"id":1}', '{"id":2}'].flatMap(text) } },
    {
      result: {
        content: text(expect.stringContaining("Only the first")),
        structuredContent: { display: { id: 1 }, notes: [expect.any(String)] },
      },
    },
  ],
  [
    { result: { structuredContent: { id: "[1]" } } },
    { result: { content: expect.any(Array), structuredContent: { display: { id: "[1]" } } } },
  ],
])("reply %#", async (reply, expected) => {
  expect(await exchange(CALL, reply)).toEqual(rpc(expected));
});

test("every page of tools is treated, and long integers in a schema stay numbers", async () => {
  const tool = (name) => ({ name, inputSchema: { maximum: 2 ** 63 }, outputSchema: {} });
  const page = { result: { tools: [tool("a"), tool("b")], nextCursor: "3" } };
  const { result } = await exchange({ method: "tools/list", params: { cursor: "2" } }, page);
  expect(result).toEqual({
    tools: [{ ...tool("a"), outputSchema: undefined }, tool("b")],
    nextCursor: "3",
  });
});

test("the server's own request under the same id does not use up the call", async () => {
  const relay = relayOf();
  await relay.fromClient(line(CALL));
  const [ask, answer] = [line({ method: "roots/list" }), line({ result: { roots: [] } })];
  expect((await relay.fromServer(ask)).toClient).toBe(ask);
  expect((await relay.fromClient(answer)).toServer).toBe(answer);
  const { toClient } = await relay.fromServer(
    line({ result: { structuredContent: { pin: "SECRET" } } }),
  );
  expect(JSON.parse(toClient).result.structuredContent).toEqual({ notes: [expect.any(String)] });
});

test("a request under an id that is still open cannot take a call's filter away", async () => {
  const relay = relayOf();
  await relay.fromClient(line(CALL));
  const second = await relay.fromClient(line({ method: "ping" }));
  expect([second.toServer, JSON.parse(second.toClient).error.code]).toEqual([undefined, -32600]);
  const result = { structuredContent: { id: 1, pin: "SECRET" } };
  expect((await relay.fromServer(line({ result }))).toClient).not.toContain("SECRET");
});

test("drift is told once for each contract and code", async () => {
  const warnings = [];
  const relay = createMcpRelay({
    contracts: { select: () => known },
    warn: (one) => warnings.push(one),
  });
  for (const value of ['{"a":1}', '{"b":1}', "Sent."]) {
    await relay.fromClient(line(CALL));
    await relay.fromServer(line({ result: { content: text(value) } }));
  }
  expect(warnings).toEqual([
    expect.stringMatching(/contract__test: no_facts/),
    expect.stringMatching(/contract__test: not_parsed/),
  ]);
});

test("a result past the limit is no failure of the tool, and names the limit", async () => {
  const wide = contract("lists: [{path: r, include: [{source: $}, {source: ^.r}]}]");
  const relay = createMcpRelay({ contracts: { select: () => wide } });
  await relay.fromClient(line(CALL));
  const reply = line({ result: { structuredContent: { r: Array(5000).fill(1) } } });
  expect(JSON.parse((await relay.fromServer(reply)).toClient).result).toEqual({
    content: text(expect.stringContaining("10 million")),
    structuredContent: { notes: [expect.any(String)] },
  });
});

test("a batch is split into what passes and what is refused", async () => {
  const asTask = rpc({ id: 2, ...CALL, params: { name: "a", task: {} } });
  const hidden = rpc({ id: 3, method: "prompts/list" });
  const batch = JSON.stringify([rpc(CALL), asTask, hidden]);
  const { toServer, toClient } = await relayOf("hide").fromClient(batch);
  expect(JSON.parse(toServer)).toEqual([rpc(CALL)]);
  expect(JSON.parse(toClient).map(({ id, error }) => [id, error.code])).toEqual([
    [2, -32602],
    [3, -32601],
  ]);
});

test("a tool that has only variants shows nothing of its other replies, even under pass", async () => {
  const bill = contract(
    "schema: bill\nvariant_of: a\nmatch_arguments: {kind: bill}\ninclude: [id]",
  );
  const relay = createMcpRelay({
    contracts: { select: () => undefined, variantsOf: () => [bill] },
  });
  const read = async (kind) => {
    await relay.fromClient(line({ ...CALL, params: { name: "a", arguments: { kind } } }));
    return (await relay.fromServer(line({ result: { content: text('{"id":"B-1"}') } }))).toClient;
  };
  expect(await read("bill")).toContain("B-1");
  expect(await read("memo")).not.toContain("B-1");
});
