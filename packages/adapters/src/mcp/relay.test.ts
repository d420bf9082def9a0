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
    { result: { isError: true, content: text("[email] failed") } },
  ],
  [
    { error: { code: 5, message: "x".repeat(2000), data: "raw" } },
    { error: { code: 5, message: "x".repeat(1200) } },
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
        isError: true,
        content: text(expect.stringContaining("not JSON")),
      },
    },
  ],
  [
    { result: { isError: true, content: text('{"status":403,"password":"x"}') } },
    { result: { isError: true, content: text('{"status":403}') } },
  ],
  [
    { result: { content: text("No such user"), structuredContent: { result: "No such user" } } },
    { result: { isError: true, content: text(expect.stringContaining("not JSON")) } },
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
  expect(JSON.parse(toClient).result.structuredContent).toEqual({});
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
