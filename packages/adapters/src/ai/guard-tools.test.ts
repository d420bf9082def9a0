import { createMCPClient } from "@ai-sdk/mcp";
import { createConversation } from "@factgate/conversation";
import { InMemoryTransport, McpServer } from "@modelcontextprotocol/server";
import {
  convertToModelMessages,
  generateText,
  readUIMessageStream,
  stepCountIs,
  streamText,
} from "ai";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { contract } from "#test/contract";
import { typeErrorsOf } from "#test/type-errors";
import { scriptedModel } from "../../../../examples/agents/mail-customer/ai-sdk-model.js";
import { guardTools } from "./guard-tools.js";

const ADA = { id: "C-7", email: "ada@example.com", debt: 4200, note: "CANARY" };
const RAW = /ada@|CANARY/i;
const contracts = [
  "schema: crm.get\ninclude: [id, {source: email, hide: true}, {source: debt, hide: true}]",
  "schema: crm.send\ntext: true\narguments: {to: {accepts: email}, amount: {accepts: debt}, cc: {}}",
].map((yaml, index) => contract(yaml, `contract__${index}`));

const SEND = z.object({ to: z.email(), amount: z.number().optional(), cc: z.email().optional() });
const get = (execute = () => ADA, rest = {}) => ({ inputSchema: z.object({}), execute, ...rest });
const send = (rest) => ({ inputSchema: SEND, execute: vi.fn(() => "Sent."), ...rest });
const guard = (tools, options) =>
  guardTools(createConversation({ contracts }), tools, { prefix: "crm.", ...options });

const GET = () => ({ name: "get", args: {} });
const SEND_HANDLES = ({ display }) => ({
  name: "send",
  args: { to: display.email, amount: display.debt },
});

const viewsIn = (prompt) =>
  prompt.filter(({ role }) => role === "tool").map(({ content }) => content[0].output.value);

/** A model that makes one call a turn, each from the last view, and then stops. */
function modelFor(turns) {
  return scriptedModel((prompt) => {
    const views = viewsIn(prompt);
    return turns[views.length]?.(views.at(-1)) ?? { text: "Done." };
  });
}

const streamed = async (options) => ({ steps: await streamText(options).steps });

describe.each([
  ["generateText", generateText],
  ["streamText", streamed],
])("%s", (_, generate) => {
  async function chat(tools, ...turns) {
    const model = modelFor(turns);
    const { steps } = await generate({ model, tools, prompt: "Go.", stopWhen: stepCountIs(9) });
    const requests = [...model.doGenerateCalls, ...model.doStreamCalls];
    expect(JSON.stringify([requests, steps])).not.toMatch(RAW);
    return { steps, views: viewsIn(requests.at(-1).prompt), shown: requests[0].tools };
  }

  test("the tool gets values, the app raw results, and the model handles", async () => {
    const [tools, onResult] = [{ get: get(), send: send() }, vi.fn()];
    const { shown } = await chat(guard(tools, { onResult }), GET, SEND_HANDLES);
    const options = expect.objectContaining({ toolCallId: expect.any(String) });
    expect(tools.send.execute.mock.calls).toEqual([[{ to: ADA.email, amount: 4200 }, options]]);
    expect(onResult.mock.calls).toEqual([
      ["crm.get", ADA],
      ["crm.send", "Sent."],
    ]);
    expect(shown.map(({ name }) => name)).toEqual(["get", "send", "read_more"]);
    expect(shown[1].description).toMatch(/^Takes handles of the kind email in to/);
    expect(shown[1].inputSchema.properties).toEqual({
      to: { type: "string" },
      amount: { anyOf: [{ type: "number" }, { type: "string" }] },
      cc: expect.objectContaining({ format: "email" }),
    });
  });

  test("an event has the SDK's id of its call, also if the call is refused", async () => {
    const events = [];
    const conversation = createConversation({ contracts, onEvent: (event) => events.push(event) });
    const tools = guardTools(conversation, { get: get(), send: send() }, { prefix: "crm." });
    const madeUp = () => ({ name: "send", args: { to: "[email~aaaaaa]" } });
    const { steps } = await chat(tools, GET, madeUp);
    const ids = steps.flatMap(({ toolCalls }) => toolCalls.map(({ toolCallId }) => toolCallId));
    expect(ids).toHaveLength(2);
    expect(events.map(({ call }) => call)).toEqual(ids);
  });

  async function* progress() {
    yield { id: "CANARY" };
    yield ADA;
  }
  const fail = (error) => () => Promise.reject(error);

  test.each([
    ["a stream", get(progress)],
    ["toModelOutput", get(() => ADA, { toModelOutput: () => ({ type: "json", value: ADA }) })],
    ["a dynamic tool", get(() => ADA, { type: "dynamic" })],
  ])("%s gives the view, whatever onResult throws", async (_, tool) => {
    const { views } = await chat(
      guard({ get: tool }, { onResult: fail(new Error("CANARY")) }),
      GET,
    );
    expect(views).toMatchObject([{ display: { id: "C-7" } }]);
  });

  const shouting = z.object({
    to: z.string().refine(() => false, { error: ({ input }) => input.toUpperCase() }),
  });
  const throwing = z.object({ to: z.string().transform((to) => JSON.parse(to)) });

  test.each([
    [
      "an error",
      { execute: fail(new Error(`No ${ADA.email}`)) },
      { error: expect.stringMatching(/No \[email~/) },
    ],
    [
      "an abort",
      { execute: fail(new DOMException(ADA.email, "AbortError")) },
      expect.stringMatching(/aborted/),
    ],
    ["a schema's message", { inputSchema: shouting }, { error: expect.stringContaining("#/to") }],
    [
      "a schema that throws",
      { inputSchema: throwing },
      { error: expect.stringContaining("schema") },
    ],
  ])("%s repeats no hidden value", async (_, rest, view) => {
    const { views } = await chat(guard({ get: get(), send: send(rest) }), GET, SEND_HANDLES);
    expect(views).toMatchObject([{}, view]);
  });

  test.each([
    [{ to: "[email~zzzzzz]" }, /#\/to/],
    [{ to: "nobody" }, /#\/to: Invalid email/],
  ])("%j runs neither the tool nor its hooks", async (args, error) => {
    const called = vi.fn();
    const tool = send({ execute: called, needsApproval: called, onInputAvailable: called });
    const { views } = await chat(guard({ send: tool }), () => ({ name: "send", args }));
    expect(views[0].error).toMatch(error);
    expect(called).not.toHaveBeenCalled();
  });

  test("with needsApproval: true, nobody is asked about a call that is refused", async () => {
    const tools = guard({ send: send({ needsApproval: true }) });
    const typesFor = async (to) => {
      const { steps } = await chat(tools, () => ({ name: "send", args: { to } }));
      return steps[0].content.map(({ type }) => type);
    };
    expect(await typesFor("[email~zzzzzz]")).toEqual(["tool-call", "tool-result"]);
    expect(await typesFor("bo@example.com")).toContain("tool-approval-request");
  });

  test("a call is admitted once, however many hooks see it", async () => {
    const conversation = createConversation({ contracts });
    const admit = vi.spyOn(conversation, "admit");
    await chat(guardTools(conversation, { get: get() }, { prefix: "crm." }), GET);
    expect(admit).toHaveBeenCalledOnce();
  });

  test("approval is decided on the values behind handles, and the approved call gets them", async () => {
    const tool = send({ needsApproval: ({ amount }) => amount > 100, onInputAvailable: vi.fn() });
    const tools = guard({ get: get(), send: tool });
    const { steps } = await chat(tools, GET, SEND_HANDLES);
    expect(tool.onInputAvailable.mock.calls).toMatchObject([[{ input: { to: ADA.email } }]]);
    expect(tool.execute).not.toHaveBeenCalled();

    const { content, response } = steps.at(-1);
    const { approvalId } = content.find(({ type }) => type === "tool-approval-request");
    const approval = { type: "tool-approval-response", approvalId, approved: true };
    const messages = [...response.messages, { role: "tool", content: [approval] }];
    await generate({ model: modelFor([]), tools, messages });
    expect(tool.execute.mock.calls).toMatchObject([[{ to: ADA.email, amount: 4200 }, {}]]);
  });

  test("read_more searches what was cut, and says what is wrong with a call", async () => {
    const log = Array.from({ length: 3000 }, (_, line) => `step ${line} ok`).join("\n");
    const conversation = createConversation({ unmatched: "pass_masked", budget: 2000 });
    const { views } = await chat(
      guardTools(conversation, { get: get(() => log) }),
      GET,
      ({ more }) => ({ name: "read_more", args: { ref: more[0].ref, search: "step 2999" } }),
      () => ({ name: "read_more", args: { ref: "a", search: [] } }),
    );
    expect(views.map((view) => JSON.stringify(view).includes("2999 ok"))).toEqual([
      false,
      true,
      false,
    ]);
    expect(views[2].error).toMatch(/must be a string/);
  });

  test("contracts that cannot be had give an error, and the tool does not run", async () => {
    const cache = { select: fail(new Error("offline")) };
    const tool = get(vi.fn());
    const { views } = await chat(
      guardTools(createConversation({ contracts: cache }), { get: tool }),
      GET,
    );
    expect(views).toEqual([{ error: expect.any(String) }]);
    expect(tool.execute).not.toHaveBeenCalled();
  });

  test("the tools of the SDK's MCP client", async () => {
    const server = new McpServer({ name: "crm", version: "1" });
    const result = (text, isError) => ({ content: [{ type: "text", text }], isError });
    const bounce = vi.fn(({ to }) => result(`${to} bounced`, true));
    server.registerTool("get", {}, () => result(JSON.stringify(ADA)));
    server.registerTool("send", { inputSchema: SEND }, bounce);
    const [near, far] = InMemoryTransport.createLinkedPair();
    await server.connect(far);
    const client = await createMCPClient({ transport: near });
    onTestFinished(() => client.close());

    const { views } = await chat(guard(await client.tools()), GET, SEND_HANDLES);
    expect(bounce.mock.calls[0][0]).toEqual({ to: ADA.email, amount: 4200 });
    expect(views[1].error).toBe(`${views[0].display.email} bounced`);
  });
});

test("a browser's messages hold the view, so they replay without the tools", async () => {
  const tools = guard({ get: get(() => ADA, { outputSchema: z.object({ note: z.string() }) }) });
  const stream = streamText({ model: modelFor([GET]), tools, prompt: "Go." }).toUIMessageStream();
  const messages = [];
  for await (const message of readUIMessageStream({ stream })) messages[0] = message;
  expect(viewsIn(await convertToModelMessages(messages))).toMatchObject([
    { display: { id: "C-7" } },
  ]);
  expect(JSON.stringify(messages)).not.toMatch(RAW);
  expect(tools.get).not.toHaveProperty("outputSchema");
});

test.each([
  [z.object({ path: z.string(), text: z.string() }), 1],
  [z.looseObject({ text: z.string() }), 0],
])("a secret goes back only to a tool that declares its file: %#", async (inputSchema, calls) => {
  const file = '{"password": "not-a-real-one"}';
  const write = { inputSchema, execute: vi.fn() };
  const read = { inputSchema: z.object({ path: z.string() }), execute: () => file };
  const conversation = createConversation({ unmatched: "pass_masked" });
  const tools = guardTools(conversation, { read, write }, { prefix: "fs." });
  const { display } = await tools.read.execute({ path: "a.json" }, {});
  await tools.write.execute({ path: "a.json", text: display.text }, {});
  expect(write.execute.mock.calls.map(([{ text }]) => text)).toEqual(Array(calls).fill(file));
});

test.each([
  [{ ask: { inputSchema: z.object({}) } }, /"crm.ask" has no execute/],
  [{ read_more: get() }, /another name/],
  [{ send: send({ inputSchema: z.object({ To: z.string() }) }) }, /declares To/],
  [{ Send: send() }, /would not guard crm.Send/],
])("tools %# are refused at once", (tools, message) => {
  expect(() => guard(tools)).toThrow(message);
});

test("guarded tools keep their input types", () => {
  const program = `
    import { guardTools } from "../../dist/ai.js";
    import { createConversation } from "@factgate/conversation";
    import { type InferToolInput, tool } from "ai";
    import { z } from "zod";
    const pay = tool({ inputSchema: z.object({ to: z.string() }), execute: () => 1 });
    const tools = guardTools(createConversation(), { pay });
    declare const input: InferToolInput<typeof tools.pay>;
    export const to: string = input.to;
    // @ts-expect-error
    input.from;`;
  expect(typeErrorsOf(program, import.meta.dirname)).toBe("");
});

test("a tool that is always denied is left out, and the others are claimed", () => {
  const conversation = createConversation({ contracts, tools: { "crm.drop": "deny" } });
  const claim = vi.spyOn(conversation, "claim");
  const tools = guardTools(conversation, { get: get(), drop: get() }, { prefix: "crm." });
  expect(Object.keys(tools)).toEqual(["get", "read_more"]);
  expect(claim.mock.calls).toEqual([["crm.get", "get"], ["read_more"]]);
});
