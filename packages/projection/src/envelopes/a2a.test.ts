import fc from "fast-check";
import { expect, test } from "vitest";
import { frozen, jsonOf, scalar } from "#test/values";
import { dataParts } from "./a2a.js";

const A = { schema: "a" };
const B = { schema: "b" };
const message = (...parts) => ({ messageId: "m", role: "agent", parts });
const artifact = (...parts) => ({ artifactId: "a", parts });
const task = {
  id: "t",
  contextId: "c",
  status: { state: 3, message: message({ data: B }) },
  artifacts: [artifact({ data: A })],
  history: [message({ data: B })],
};

test.each([
  ["0.3", message({ kind: "text", text: "hi" }, { kind: "data", data: A }), [A]],
  ["0.3 over REST", { message: { messageId: "m", content: [{ data: { data: A } }] } }, [A]],
  ["a REST artifact", artifact({ data: { data: A } }), [A]],
  ["a 0.3 artifact's own data key", artifact({ kind: "data", data: { data: 1 } }), [{ data: 1 }]],
  ["a 1.0 message's own data key", message({ data: { data: 1 } }), [{ data: 1 }]],
  ["a list as data", message({ data: [1, 2] }), [[1, 2]]],
  ["a task in JSON-RPC", { jsonrpc: "2.0", id: 1, result: { task } }, [A, B]],
  ["an artifact event", { artifactUpdate: { taskId: "t", artifact: artifact({ data: A }) } }, [A]],
  ["a status event", { taskId: "t", status: { state: "working" } }, []],
  [
    "the SDK's own",
    { payload: { $case: "message", value: message({ content: { $case: "data", value: A } }) } },
    [A],
  ],
  ["a Maven artifact", { groupId: "g", artifactId: "a" }, undefined],
  ["a queue's message", { message: { messageId: "1", data: "e30=" } }, undefined],
  ["a chat message", { messageId: "m", role: "user", text: "hi" }, undefined],
  ["a job", { taskId: "1", status: "done" }, undefined],
  ["a job with a status object", { taskId: "1", status: { state: "done" }, title: "t" }, undefined],
  ["a record with a task", { id: 3, task: { id: "1", status: { state: "completed" } } }, undefined],
  ["a build", { id: 1, status: { state: "running" } }, undefined],
  ["a task without a context", { ...task, contextId: undefined }, [A, B]],
  ["a task with only A2A's keys", { id: "t", status: { state: "working" } }, []],
  ["an event of a kind", { kind: "status-update", taskId: "t", status: { state: "x" }, n: 1 }, []],
  ["a list of tasks", [task, task], [A, B, A, B]],
  ["a page of tasks", { jsonrpc: "2.0", result: { tasks: [task], nextPageToken: "" } }, [A, B]],
  ["a list of other things", [task, { id: 1 }], undefined],
  ["a to-do list", { tasks: [] }, undefined],
])("%s", (_, reply, expected) => {
  expect(dataParts(frozen(reply))).toEqual(expected);
});

test("no arrangement of A2A's keys throws", () => {
  const key = fc.constantFrom(
    ..."messageId artifactId taskId status parts content data message artifact".split(" "),
  );
  fc.assert(fc.property(jsonOf(key, scalar), (value) => Array.isArray(dataParts(value) ?? [])));
});
