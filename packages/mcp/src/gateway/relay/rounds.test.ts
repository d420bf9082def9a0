import { expect, test, vi } from "vitest";
import { Rounds } from "./rounds.js";

const ROOTS = { method: "roots/list" };
const { signal } = new AbortController();
const relay = { signal, capabilities: { roots: {} } };
const callTo = (name, rest) => ({ method: "tools/call", params: { name, ...rest } });

test("a server that gave up on its roots is asked to want them again, before its first call", async () => {
  const got = vi.fn();
  const rounds = new Rounds(() => setImmediate(() => rounds.ask(ROOTS, signal).then(got)));
  await expect(rounds.ask(ROOTS, AbortSignal.timeout(0))).rejects.toThrow();
  const start = vi.fn(async () => got.mock.calls);

  const { inputRequests, requestState } = await rounds.run(callTo("read"), relay, start);
  const inputResponses = { [Object.keys(inputRequests)[0]]: { roots: [] } };
  const answers = { requestState, inputResponses };
  await expect(rounds.run(callTo("other", answers), relay, start)).rejects.toThrow(
    "no longer waits",
  );
  expect(await rounds.run(callTo("read", answers), relay, start)).toEqual([[{ roots: [] }]]);
  await expect(rounds.run(callTo("read", answers), relay, start)).rejects.toThrow(
    "no longer waits",
  );
  expect(start).toHaveBeenCalledOnce();
});
