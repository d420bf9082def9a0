import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { PassThrough, Readable } from "node:stream";
import { text as readText } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createConversation } from "@factgate/conversation";
import { Client } from "@modelcontextprotocol/client";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createServer } from "./fixtures/sdk-server.js";
import { LIMITS } from "./limits.js";
import { serveOn } from "./serve.js";
import { createToolNamer } from "./tool-names.js";

const SOON = { timeout: 10_000 };

function local(name, file, ...args) {
  const path = fileURLToPath(new URL(`fixtures/${file}.js`, import.meta.url));
  return { name, command: process.execPath, args: [path, ...args], env: {} };
}

async function remote(name, respond) {
  const server = createHttpServer(async (request, response) => {
    const { method, headers } = request;
    const body = (await readText(request)) || undefined;
    const answer = await respond(new Request(url, { method, headers, body }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    Readable.from(answer.body ?? []).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}/mcp?key=private`;
  return { name, url, headers: { "x-key": "private" } };
}

async function gatewayTo(servers, { revision = "2025", limits, media, ...overrides } = {}) {
  const [input, output, contracts] = [
    new PassThrough(),
    new PassThrough(),
    { select: () => undefined },
  ];
  const [warn, onChanged] = [vi.fn(), vi.fn()];
  const conversation = createConversation({
    contracts,
    unmatched: "pass_masked",
    trusted: ["s."],
    media,
  });
  const options = {
    servers,
    conversation,
    contracts,
    unmatched: "pass_masked",
    warn,
    ...overrides,
  };
  const served = serveOn(input, output, options, { ...LIMITS, ...limits });
  const client = new Client(
    { name: "test", version: "1" },
    {
      capabilities: { roots: {}, sampling: {}, elicitation: { form: {}, url: {} } },
      versionNegotiation: { mode: revision === "2026" ? { pin: "2026-07-28" } : "legacy" },
      listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged } },
    },
  );
  client.setRequestHandler("roots/list", () => ({ roots: [{ uri: "file:///project" }] }));
  client.setRequestHandler("elicitation/create", () => ({
    action: "accept",
    content: { c: "teal" },
  }));
  client.setRequestHandler("sampling/createMessage", () => expect.unreachable());
  // Lines of JSON are the same in both directions.
  await client.connect(new StdioServerTransport(output, input));
  const close = () => {
    input.end();
    return served;
  };
  onTestFinished(close);
  const call = (name, given, rest) => client.callTool({ name, arguments: given }, rest);
  const text = async (name, given) => (await call(name, given)).content[0].text;
  const names = async () => (await client.listTools()).tools.map(({ name }) => name);
  return { client, call, text, names, close, warn, onChanged };
}

describe.each([
  ["2025", "2025"],
  ["2025", "2026"],
  ["2026", "2025"],
  ["2026", "2026"],
])("a client of %s and a server of %s", (revision, ofServer) => {
  const open = () => gatewayTo([local("s", "sdk-stdio", ofServer)], { revision });

  test("tools are listed, called masked, and followed as they change", async () => {
    const { client, text, names, onChanged } = await open();
    const [first] = (await client.listTools()).tools;
    expect(first).toEqual({
      name: "s__era",
      description: expect.stringContaining("Be brief."),
      inputSchema: {
        type: "object",
        properties: { region: { type: "string", "x-mcp-header": "Region" } },
      },
      annotations: { readOnlyHint: true },
    });
    expect(await text("s__era")).toContain(ofServer === "2026" ? "modern" : "legacy");
    expect(await text("s__owner")).toContain("[email~");
    await text("s__grow");
    await vi.waitFor(() => expect(onChanged).toHaveBeenCalled(), SOON);
    expect(await names()).toContain("s__grown");
  });

  test("input, progress and cancellation are relayed, and sampling is not", async () => {
    const { call, text } = await open();
    expect(await text("s__form")).toMatch(/teal.*round 2/);
    expect(await text("s__roots")).toMatch(/project/);
    expect(await text("s__sample").catch(String)).toContain("sampling");

    const stop = new AbortController();
    const onprogress = vi.fn(() => stop.abort());
    await expect(call("s__wait", {}, { signal: stop.signal, onprogress })).rejects.toThrow();
    expect(onprogress.mock.calls).toEqual([[{ progress: 1, total: 2, message: "private" }]]);
    await vi.waitFor(async () => expect(await text("s__cancelled")).toContain(":1"), SOON);
  });
});

test("a sign-in URL reaches the client", async () => {
  const { call } = await gatewayTo([local("s", "sdk-stdio", "2025")]);
  const data = { elicitations: [{ url: "https://example.com/in" }] };
  await expect(call("s__signIn")).rejects.toMatchObject({ code: -32042, data });
});

test("a handle goes back only to its own server, even if another's name starts alike", async () => {
  const { client, call, text } = await gatewayTo(
    ["io.crm", "io.web"].map((name) => local(name, "sdk-stdio", "2025")),
  );
  client.setRequestHandler("elicitation/create", () => ({ action: "decline" }));
  const nameOf = createToolNamer();
  const [region] = /\[email~\w+\]/.exec(await text(nameOf("io.crm", "owner")));
  expect(await text(nameOf("io.crm", "era"), { region })).toContain("legacy");
  expect(await call(nameOf("io.web", "era"), { region })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("did not agree") }],
  });
});

describe("a remote server", () => {
  const handler = createMcpHandler(createServer);
  const answeringCalls = (answer) => async (request) => {
    const { id, method } = await request.clone().json();
    return method === "tools/call" ? answer(id) : handler.fetch(request);
  };
  const typed = (type, body) => new Response(body, { headers: { "content-type": type } });

  test("gets a handle's value in the header that mirrors it", async () => {
    const { text } = await gatewayTo([await remote("s", handler.fetch)]);
    const [region] = /\[email~\w+\]/.exec(await text("s__owner"));
    expect(await text("s__header", { region })).toContain("true");
  });

  test.each([
    ["application/json", (json) => json],
    ["text/event-stream", (json) => `event: message\r\ndata: ${json}\r\n\r\n`],
  ])("keeps long integers and is held to the limit in %s", async (type, frame) => {
    const values = [`"${"x".repeat(2 ** 21)}"`, "9007199254740993"];
    const respond = answeringCalls((id) =>
      typed(
        type,
        frame(
          `{"jsonrpc":"2.0","id":${id},"result":{"resultType":"complete","structuredContent":[${values.shift()}]}}`,
        ),
      ),
    );
    const { text } = await gatewayTo([await remote("s", respond)], {
      limits: { maxMessageBytes: 2 ** 20 },
    });
    expect(await text("s__era")).toContain("more than 1 MiB");
    expect(await text("s__era")).toContain("9007199254740993");
  });

  test.each([
    [() => typed("text/event-stream", ": bye\n\n"), "stopped before it answered"],
    [() => new Response("private", { status: 500 }), "HTTP 500"],
  ])("fails a call that it does not answer, which is sent once (%#)", async (answer, reason) => {
    const onCall = vi.fn(answer);
    const { text } = await gatewayTo([await remote("s", answeringCalls(onCall))]);
    expect(await text("s__era")).toContain(reason);
    expect(onCall).toHaveBeenCalledOnce();
  });

  test("finishes a running call although another one loses the session", async () => {
    let finish = null;
    const answers = [
      (id) =>
        new Promise((resolve) => {
          finish = () =>
            resolve(
              Response.json({
                jsonrpc: "2.0",
                id,
                result: { resultType: "complete", content: [] },
              }),
            );
        }),
      () => new Response("", { status: 404 }),
      () => new Response("", { status: 500 }),
    ];
    const respond = answeringCalls((id) => answers.shift()(id));
    const { call, text } = await gatewayTo([await remote("s", respond)]);
    const running = call("s__era");
    await vi.waitFor(() => expect(finish).not.toBeNull(), SOON);
    expect(await text("s__era")).toContain("HTTP 404");
    expect(await text("s__era")).toContain("HTTP 500");
    finish();
    expect((await running).isError).toBeUndefined();
  });

  test("that needs OAuth is named, without its URL or headers", async () => {
    const { names, warn } = await gatewayTo([
      await remote("s", () => new Response("private", { status: 401 })),
    ]);
    expect(await names()).toEqual(["read_more"]);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/^The server s .*OAuth/)]]);
    expect(warn.mock.calls[0][0]).not.toContain("private");
  });
});

describe("an unruly server", () => {
  const open = (habit, limits, rest) =>
    gatewayTo([local("s", "unruly", habit)], { limits: { probeMs: 200, ...limits }, ...rest });

  test("has its images left out by default, with a note", async () => {
    const { content } = await (await open("")).call("s__image");
    expect(content).toContainEqual({
      type: "text",
      text: expect.stringContaining("Images and audio"),
    });
  });

  test("loses only what is malformed or too large", async () => {
    const [record, onToolIds] = [vi.fn(), vi.fn()];
    const { client, call, text } = await open(
      "",
      { maxMessageBytes: 2 ** 20 },
      { record, onToolIds, media: true },
    );
    const pid = await text("s__pid");
    const expected = {
      s__long: /"n":900719925474099/,
      s__odd: /kept/,
      s__error: /No \[email~/,
      s__garbled: /cannot be read/,
      s__notANumber: /cannot be read/,
      s__afterText: /cannot be read/,
      s__hugeIdFirst: /more than 1 MiB/,
      s__hugeIdLast: /more than 1 MiB/,
    };
    const texts = await Promise.all(
      Object.keys(expected).map(async (name) => JSON.stringify(await call(name))),
    );
    expect(texts).toEqual(Object.values(expected).map((one) => expect.stringMatching(one)));
    expect((await call("s__image")).content[0]).toEqual({
      type: "image",
      data: "AAAA",
      mimeType: "image/png",
    });
    expect(await text("s__pid")).toBe(pid);
    expect((await client.listTools()).tools[0].inputSchema.properties.n.maximum).toBe(2 ** 53);
    expect(record).toHaveBeenCalledWith("s.long", { n: "9007199254740993" }, undefined);
    expect(onToolIds.mock.calls).toEqual([[expect.arrayContaining(["s.pid"]), []]]);
    expect(await text("s__noId")).toContain("cannot be read");
  });

  test.each(["s__key", "s__keyResult"])("cannot repeat its settings in %s", async (name) => {
    const { text } = await gatewayTo([{ ...local("s", "unruly"), env: { K: "plain-words" } }], {
      limits: { probeMs: 200 },
    });
    expect(await text(name)).toContain("[setting] is wrong");
  });

  test("has its ids reported although another server is down", async () => {
    const onToolIds = vi.fn();
    const servers = [local("s", "unruly"), local("gone", "missing")];
    await (await gatewayTo(servers, { limits: { probeMs: 200 }, onToolIds })).names();
    expect(onToolIds.mock.calls).toEqual([[expect.arrayContaining(["s.pid"]), ["gone"]]]);
  });

  test("is started again after a crash, but not at once after a second", async () => {
    const { text } = await open("strict", { probeMs: 5000, backOffMs: 30_000 });
    expect(await text("s__crash")).toContain("stopped before it answered");
    expect(await text("s__pid")).toContain("pid");
    await text("s__crash");
    await text("s__crash");
    expect(await text("s__pid")).toContain("The call was not made");
  });

  test("is listed late if it is slow", async () => {
    const { names, onChanged } = await open("slow", { startWaitMs: 20 });
    expect(await names()).toEqual(["read_more"]);
    await vi.waitFor(() => expect(onChanged).toHaveBeenCalled(), SOON);
    expect(await names()).toContain("s__pid");
  });

  test("does not outlive the gateway", async () => {
    const { text, close } = await open("stubborn");
    const [, pid] = /pid (\d+)/.exec(await text("s__pid"));
    await close();
    expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
  });

  test("offers nothing without a contract under hide", async () => {
    const { names, call } = await open("", {}, { unmatched: "hide" });
    expect(await names()).toEqual(["read_more"]);
    await expect(call("s__pid")).rejects.toThrow("no such tool");
  });
});

test("a denied tool is left out in silence, and one with a misspelt rule is withheld", async () => {
  const servers = [local("crm", "sdk-stdio")];
  const all = (await (await gatewayTo(servers)).client.listTools()).tools.map(({ name }) => name);
  const [denied, misspelt] = all.map((name) => name.replace("__", "."));
  const tools = { [denied]: "deny", [misspelt.toUpperCase()]: "ask" };
  const conversation = createConversation({ unmatched: "pass_masked", tools });
  const { client, warn } = await gatewayTo(servers, { conversation });
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(all.slice(2));
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`${misspelt} is withheld`)]]);
  expect((await client.callTool({ name: all[0] })).isError).toBe(true);
  await expect(client.callTool({ name: all[1] })).rejects.toThrow(/no such tool/);
});
