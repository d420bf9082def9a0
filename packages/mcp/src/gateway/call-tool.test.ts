import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { createConversation } from "@factgate/conversation";
import { Client } from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { trace } from "@opentelemetry/api";
import { BasicTracerProvider } from "@opentelemetry/sdk-trace-base";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { contract } from "#test/contract";
import { LIMITS } from "./limits.js";
import { serveOn } from "./serve.js";

const SHOP = fileURLToPath(new URL("fixtures/shop.js", import.meta.url));
const ADA = "ada@example.com";
const EMAIL = expect.stringMatching(/^\[email~\w+\]$/);
const text = (value) => ({ type: "text", text: value });
const IMAGE = { type: "image", data: "AAAA", mimeType: "image/png" };
const LINK = { type: "resource_link", uri: "shop://customers/7", name: ADA };
const LINES = `${"a\n".repeat(800)}${ADA}`;
const ODD = "to\ufdd0\ufdefday";
const RESULTS = {
  order: { content: [text("Order ORD-12345")] },
  mixed: {
    content: [
      text(ADA),
      LINK,
      IMAGE,
      { type: "resource", resource: { uri: "shop://note", text: ADA } },
      { type: "resource", resource: { uri: "shop://scan", blob: "BBBB" } },
    ],
    structuredContent: { email: ADA, card: 4111111111111111, password: 'Moss"Tile-48', n: 2 },
    _meta: { owner: ADA },
  },
  wrapped: { content: [text(LINES)], structuredContent: { content: LINES } },
  labelled: { content: [text("Moss-Tile-48")], structuredContent: { password: "Moss-Tile-48" } },
  [ODD]: { content: [text(ODD)] },
  failed: { isError: true, content: [text(ADA)] },
  long: { content: [text("word ".repeat(1000))] },
};

async function open({ revision = "2025", answer, env = {}, ...settings } = {}) {
  const [input, output] = [new PassThrough(), new PassThrough()];
  const onEvent = vi.fn();
  const unmatched = "pass_masked";
  const options = {
    servers: [{ name: "s", command: process.execPath, args: [SHOP, JSON.stringify(RESULTS)], env }],
    conversation: createConversation({ unmatched, onEvent, ...settings }),
    contracts: { select: () => undefined },
    unmatched,
    warn: vi.fn(),
  };
  const served = serveOn(input, output, options, LIMITS);
  const client = new Client(
    { name: "test", version: "1" },
    {
      capabilities: answer ? { elicitation: {} } : {},
      versionNegotiation: { mode: revision === "2026" ? { pin: "2026-07-28" } : "legacy" },
    },
  );
  if (answer) client.setRequestHandler("elicitation/create", ({ params }) => answer(params));
  await client.connect(new StdioServerTransport(output, input));
  onTestFinished(() => input.end() && served);
  const call = (name, given = {}, rest = {}, how = {}) =>
    client.callTool({ name, arguments: given, ...rest }, how);
  const give = (name, rest) => call("s__give", { name }, rest);
  return { client, call, give, onEvent, warn: options.warn };
}

const YES = { action: "accept", content: {} };
const ASKS = { "s.send": "ask", "s.wrap": "ask" };

test("a result without a contract keeps its shape, and is paged only over the budget", async () => {
  const { give } = await open({ budget: 2000 });
  expect((await give("order")).content).toEqual(RESULTS.order.content);
  expect(await give("mixed")).toEqual({
    content: [
      text(EMAIL),
      { ...LINK, name: EMAIL },
      { type: "resource", resource: { uri: "shop://note", text: EMAIL } },
      text(expect.stringMatching(/^Images and audio.*are handles/)),
    ],
    structuredContent: {
      email: EMAIL,
      card: expect.stringMatching(/^\[card~/),
      password: expect.stringMatching(/^\[secret~\w+\]$/),
      n: 2,
    },
    _meta: { owner: EMAIL },
  });
  expect(await give("failed")).toMatchObject({ isError: true, content: [text(EMAIL), {}] });
  expect((await give("long")).content).toEqual([text(expect.stringContaining('"ref"'))]);
});

test("with media, images and blobs keep their places", async () => {
  const { content } = await (await open({ media: true })).give("mixed");
  expect([content[2], content[4]]).toEqual([IMAGE, RESULTS.mixed.content[4]]);
});

test("a tool keeps its _meta, and of a call's only the trace context goes on", async () => {
  const { client, call } = await open();
  expect((await client.listTools()).tools[0]._meta).toEqual({ "shop/own": "give" });
  const _meta = { traceparent: `00-${"a".repeat(32)}-${"b".repeat(16)}-01`, threadId: "t" };
  expect((await call("s__meta", {}, { _meta })).content).toEqual([
    text('{"hasTrace":true,"hasChat":false}'),
  ]);
});

test("a tool that runs only as a task is left out", async () => {
  const { client, warn } = await open({ env: { TASK_ONLY: "send" } });
  const names = (await client.listTools()).tools.map(({ name }) => name);
  expect([names.slice(0, 2), warn.mock.calls]).toEqual([["s__give", "s__meta"], []]);
});

test("the warning about a withheld tool is given once", async () => {
  const { client, warn } = await open({ tools: { "S.SEND": "ask" } });
  await client.listTools();
  await client.request({ method: "tools/list" });
  expect(warn.mock.calls).toEqual([[expect.stringContaining("s.send is withheld")]]);
});

test("evidence is kept apart for each chat", async () => {
  const contracts = [contract("schema: s.send\ntext: true\narguments: {id: {seen_in: s.give}}")];
  const { call, give } = await open({ contracts });
  const inChat = (threadId) => ({ _meta: { threadId } });
  await give("order", inChat("one"));
  const sends = [inChat("one"), inChat("two"), {}].map((chat) =>
    call("s__send", { id: "ORD-12345" }, chat),
  );
  expect((await Promise.all(sends)).map(({ isError }) => isError)).toEqual([undefined, true, true]);
});

describe("asking", () => {
  test.each(["2025", "2026"])("a client of %s decides each call", async (revision) => {
    const answer = vi.fn(() => YES).mockReturnValueOnce({ action: "decline" });
    const { call, give, onEvent } = await open({ revision, answer, tools: ASKS });
    const to = (await give("mixed")).structuredContent.email;
    expect((await call("s__send", { to })).isError).toBe(true);
    expect((await call("s__send", { to })).content).toEqual([text('{"sent":1}')]);
    expect(answer.mock.calls[1][0].message).toContain(ADA);
    expect(onEvent.mock.calls.map(([{ outcome }]) => outcome)).toEqual([
      "unmatched",
      "refused",
      "unmatched",
    ]);

    answer.mockClear();
    expect((await call("s__wrap")).content).toEqual([text('{"answers":["gift"],"state":"own"}')]);
    expect(answer).toHaveBeenCalledTimes(2);
  });

  test("a client that cannot ask gets the refusal", async () => {
    const { call } = await open({ tools: ASKS });
    expect(await call("s__send")).toMatchObject({
      isError: true,
      content: [text(expect.stringContaining("not made"))],
    });
  });

  test("a yes holds once, and only for its own question", async () => {
    const { call } = await open({ revision: "2026", answer: () => YES, tools: ASKS });
    const round = (given, rest) => call("s__send", given, rest, { allowInputRequired: true });
    const agree = ({ requestState }, given, rest) =>
      round(given, { requestState, inputResponses: { approval: YES }, ...rest });
    const asksAgain = { resultType: "input_required" };

    const question = await round({ n: 1 });
    expect(await agree({ requestState: `${question.requestState}x` }, { n: 1 })).toMatchObject(
      asksAgain,
    );
    expect(await agree({}, { n: 1 })).toMatchObject(asksAgain);
    expect(await agree(await round({ n: 1 }), { n: 2 })).toMatchObject(asksAgain);
    expect(
      await agree(await round({ n: 1 }), { n: 1 }, { _meta: { threadId: "t" } }),
    ).toMatchObject(asksAgain);
    expect((await agree(question, { n: 1 })).content).toEqual([text('{"sent":1}')]);
    expect(await agree(question, { n: 1 })).toMatchObject(asksAgain);
  });
});

test("every span ends, also at a question and at an abort", async () => {
  const processor = { onStart: vi.fn(), onEnd: vi.fn() };
  trace.setGlobalTracerProvider(new BasicTracerProvider({ spanProcessors: [processor] }));
  onTestFinished(() => trace.disable());

  const { call } = await open({ answer: () => YES, tools: ASKS });
  await call("s__wrap");
  const stop = new AbortController();
  await expect(
    call("s__wait", {}, {}, { signal: stop.signal, onprogress: () => stop.abort() }),
  ).rejects.toThrow();
  await vi.waitFor(() => expect(processor.onEnd).toHaveBeenCalledTimes(4));
  expect(processor.onStart).toHaveBeenCalledTimes(4);
  expect(
    processor.onEnd.mock.calls.map(([{ name, attributes }]) => [name, attributes["error.type"]]),
  ).toEqual([
    ...Array(3).fill(["tools/call s__wrap", undefined]),
    ["tools/call s__wait", "aborted"],
  ]);
});

test("a text that structuredContent repeats counts once, and a label there still holds", async () => {
  const { give } = await open({ budget: 2000 });
  const { content, structuredContent } = await give("wrapped");
  expect(content[0].text).toMatch(/^(a\n){800}\[email~\w+\]$/);
  expect(structuredContent).toEqual({ content: content[0].text });
  expect(JSON.stringify(await give("labelled"))).not.toContain("Moss");
});

test("noncharacters pass unchanged in both directions", async () => {
  const { give } = await open();
  expect((await give(ODD)).content).toEqual([text(ODD)]);
});
