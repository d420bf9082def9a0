import { ContractSet } from "@factgate/contract-dsl";
import { expect, test, vi } from "vitest";
import { contract } from "#test/contract";
import { createMcpRelay } from "./mcp/relay.js";
import { withContract } from "./with-contract.js";

const REFUSAL = expect.stringMatching(/not made.*createConversation or factgate gateway/);

test.each(["{to: {accepts: email}}", "{}"])(
  "withContract makes no call under %s",
  async (rules) => {
    const execute = vi.fn();
    const wrapped = withContract(contract(`text: true\narguments: ${rules}`), execute);
    const views = [await wrapped()];
    for await (const view of wrapped()) views.push(view);
    expect(views).toEqual([{ error: REFUSAL }, { error: REFUSAL }]);
    expect(execute).not.toHaveBeenCalled();
  },
);

test.each(["send", "read"])("the relay answers a call to %s itself", async (name) => {
  const contracts = new ContractSet([
    contract("schema: send\narguments: {}"),
    contract("schema: read\ntext: true"),
    contract("schema: v\nvariant_of: read\nmatch: {v: 1}\narguments: {to: {}}"),
    contract("schema: free\ntext: true"),
  ]);
  const call = (id, name) => ({ jsonrpc: "2.0", id, method: "tools/call", params: { name } });
  const relay = createMcpRelay({ contracts });
  const relayed = await relay.fromClient(JSON.stringify([call(1, name), call(2, "free")]));
  expect(JSON.parse(relayed.toServer)).toEqual([call(2, "free")]);
  expect(JSON.parse(relayed.toClient)).toMatchObject([
    { id: 1, result: { isError: true, content: [{ type: "text", text: REFUSAL }] } },
  ]);
  expect(relay.abandon("closed")).toHaveLength(1);
});
