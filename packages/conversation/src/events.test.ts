import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { expect, onTestFinished, test } from "vitest";
import { createConversation } from "./create-conversation.js";

function watched(options = {}) {
  const events = [];
  const onEvent = (event) => events.push(event);
  return { events, chat: createConversation({ unmatched: "pass_masked", onEvent, ...options }) };
}

function traced() {
  const exporter = new InMemorySpanExporter();
  const spanProcessors = [new SimpleSpanProcessor(exporter)];
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors }));
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  onTestFinished(() => {
    trace.disable();
    context.disable();
  });
  return () => exporter.getFinishedSpans();
}

test("an event has its call's id, its time and the kinds", async () => {
  const { chat, events } = watched();
  const call = await chat.admit("crm.get", {}, { callId: "call_1" });
  await call.receive("ada@example.com bob@example.com ada@example.com password=Moss-Tile-48");
  await chat.receive("crm.get", "one");
  await chat.receive("crm.get", "two");
  expect(events[0]).toMatchObject({
    call: "call_1",
    ms: expect.any(Number),
    hidden: 3,
    kinds: { email: 2, secret: 1 },
  });
  expect(new Set(events.map((event) => event.call)).size).toBe(3);
});

const text = JSON.stringify({ state: "open" });
const image = { type: "image", data: "AAAA".repeat(500), mimeType: "image/png" };
test.each([
  [{ content: [{ type: "text", text }, image], structuredContent: { state: "open" } }, {}],
  [{ content: [], structuredContent: { state: "open" } }, { isToolResult: true }],
  [new Error(text), { isError: true }],
  [new TextEncoder().encode(text), {}],
])("chars_in counts only what a model would have read (%#)", async (reply, options) => {
  const { chat, events } = watched();
  await chat.receive("crm.get", reply, options);
  expect(events[0].chars_in).toBe(text.length);
});

test("a further page counts as shown", async () => {
  const { chat, events } = watched({ budget: 2000 });
  const { view } = await chat.receive("ci.log", "step ok\n".repeat(900));
  const page = chat.readMore({ ref: view.more[0].ref });
  expect(events[1]).toMatchObject({
    schema: "read_more",
    outcome: "page",
    chars_in: 0,
    chars_out: page.text.length,
  });
});

test("a violation's path repeats no value", async () => {
  const { chat, events } = watched();
  await chat.receive("crm.get", "password=MossTileRoof");
  const stray = "[email~zzzzzz]";
  await chat.admit("mail.send", {
    to: [stray],
    MossTileRoof: stray,
    by: { "eve@example.net": stray },
  });
  expect(events[1].violations.map(({ path }) => path)).toEqual(["#/to/0", "#/*", "#/by/*"]);
});

test("a call is a span under the active one, above the tool's own, with no value", async () => {
  const spans = traced();
  const tracer = trace.getTracer("app");
  const lookUp = createConversation({ unmatched: "pass_masked" }).wrap("crm.get", () => {
    tracer.startSpan("query").end();
    return "ada@example.com";
  });
  await tracer.startActiveSpan("turn", (turn) => lookUp({ id: "C-7" }).finally(() => turn.end()));
  const [query, call, turn] = spans();
  expect(query.parentSpanContext.spanId).toBe(call.spanContext().spanId);
  expect(call.parentSpanContext.spanId).toBe(turn.spanContext().spanId);
  expect([call.name, call.attributes]).toEqual([
    "execute_tool crm.get",
    {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": "crm.get",
      "gen_ai.tool.call.id": expect.stringMatching(/^\w{12}$/),
      "factgate.outcome": "unmatched",
      "factgate.chars_in": 15,
      "factgate.chars_out": expect.any(Number),
      "factgate.hidden": 1,
    },
  ]);
});

test("a refusal, an error and an abort end their spans, which a door may name", async () => {
  const spans = traced();
  const { chat } = watched();
  await chat.admit("mail.send", { to: "[email~zzzzzz]" }, { span: { name: "tools/call send" } });
  await chat.wrap("a", () => Promise.reject(new Error("No.")))({});
  await expect(chat.wrap("b", () => AbortSignal.abort().throwIfAborted())({})).rejects.toThrow();
  expect(
    spans().map(({ name, attributes, status }) => [name, attributes["error.type"], status.code]),
  ).toEqual([
    ["tools/call send", "unknown_handle", 2],
    ["execute_tool a", "tool_error", 2],
    ["execute_tool b", "aborted", 2],
  ]);
});
