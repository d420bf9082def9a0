import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";
import { createConversation } from "@factgate/conversation";
import {
  CLIENT_CAPABILITIES_META_KEY,
  Client,
  LOG_LEVEL_META_KEY,
} from "@modelcontextprotocol/client";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { contract } from "#test/contract";
import { LIMITS } from "../limits.js";
import { serveOn } from "../serve.js";

const SERVER = fileURLToPath(new URL("../fixtures/library-server.js", import.meta.url));
const SOON = { timeout: 10_000 };
const HIDDEN = /^(?!.*ada@).*\[email~/;

async function gatewayTo(
  schemes,
  { revision = "2025", ofServer = "2025", server = SERVER, ...rules } = {},
) {
  const [input, output, warn, heard] = [new PassThrough(), new PassThrough(), vi.fn(), vi.fn()];
  const servers = schemes.map((name) => ({
    name,
    command: process.execPath,
    args: [server, ofServer, name],
    env: {},
  }));
  const shared = { contracts: { select: () => undefined }, unmatched: "pass_masked" };
  const conversation = createConversation({ ...shared, ...rules });
  const served = serveOn(
    input,
    output,
    { ...shared, servers, conversation, warn },
    { ...LIMITS, probeMs: server === SERVER ? LIMITS.probeMs : 200 },
  );
  const versionNegotiation = { mode: revision === "2026" ? { pin: "2026-07-28" } : "legacy" };
  const client = new Client(
    { name: "test", version: "1" },
    { versionNegotiation, capabilities: { elicitation: { form: {}, url: {} } } },
  );
  const answer = vi.fn(() => ({ action: "accept", content: {} }));
  client.setRequestHandler("elicitation/create", ({ params }) => answer(params));
  for (const method of ["notifications/message", "notifications/resources/updated"]) {
    client.setNotificationHandler(method, ({ params }) => heard(JSON.stringify(params)));
  }
  await client.connect(new StdioServerTransport(output, input));
  onTestFinished(() => input.end() && served);
  const call = async (name, _meta) => (await client.callTool({ name, _meta })).content[0]?.text;
  const read = async (uri) => (await client.readResource({ uri })).contents[0].text;
  return { client, call, read, warn, heard, answer, input, output };
}

describe.each([
  ["2025", "2025"],
  ["2025", "2026"],
  ["2026", "2025"],
  ["2026", "2026"],
])("a client of %s and a server of %s", (revision, ofServer) => {
  test("resources, prompts, completions, logs and updates pass, protected", async () => {
    const { client, call, read, heard } = await gatewayTo(["crm"], { revision, ofServer });
    const uri = "crm://notes";
    expect((await client.listResources()).resources).toEqual([
      { uri, name: expect.stringMatching(HIDDEN) },
    ]);
    expect((await client.listResourceTemplates()).resourceTemplates).toHaveLength(1);
    expect(await read(uri)).toMatch(HIDDEN);
    expect(await read("crm://files/a.png")).toContain("left out");
    await expect(read("crm://files/sample")).rejects.toThrow(/sampling/);

    const [{ name }] = (await client.listPrompts()).prompts;
    const { completion } = await client.complete({
      ref: { type: "ref/prompt", name },
      argument: { name: "to", value: "" },
    });
    const [ownName, to] = completion.values;
    expect([name, ownName, to]).toEqual(["crm__greet", "greet", expect.stringMatching(HIDDEN)]);
    const { messages } = await client.getPrompt({ name, arguments: { to } });
    expect(messages[0].content.text).toBe(`Greet ${to} (15)`);

    await call("crm__log", revision === "2026" ? { [LOG_LEVEL_META_KEY]: "info" } : undefined);
    expect(heard.mock.calls).toEqual([[expect.stringMatching(HIDDEN)]]);

    if (revision === "2026") await client.listen({ resourceSubscriptions: [uri] });
    else await client.subscribeResource({ uri });
    await vi.waitFor(async () => {
      await call("crm__touch");
      expect(heard).toHaveBeenLastCalledWith(expect.stringContaining(uri));
    }, SOON);
  });
});

test("a read goes only to the server that listed or linked its URI", async () => {
  const { call, read } = await gatewayTo(["crm", "web"]);
  await expect(read("linked://1")).rejects.toThrow("no such resource");
  await call("web__link");
  await Promise.all([read("linked://1"), read("web://notes"), read("web://files/a")]);
  expect([await call("crm__asked"), await call("web__asked")]).toEqual([
    "asked for 0",
    "asked for 3",
  ]);
});

test("nothing goes round a rule for a tool, but for an offered tool's page", async () => {
  const { client, call, read, warn, heard } = await gatewayTo(["crm"], {
    tools: { "crm.link": "deny" },
  });
  expect((await client.listResources()).resources).toEqual([]);
  expect((await client.listPrompts()).prompts).toEqual([]);
  await expect(read("crm://notes")).rejects.toThrow("no such resource");
  await expect(read("ui://other")).rejects.toThrow("no such resource");
  expect(await read("ui://card")).toBe("Ask ada@example.com");
  await call("crm__log");
  expect(heard).not.toHaveBeenCalled();
  expect(warn.mock.calls).toEqual([[expect.stringContaining("are not offered")]]);
});

test("an older server's question reaches a newer client, and its tool runs once", async () => {
  const { client, call } = await gatewayTo(["crm"], { revision: "2026" });
  await client.listTools({ _meta: { [CLIENT_CAPABILITIES_META_KEY]: {} } });
  expect(await call("crm__confirm")).toBe("accept in run 1");
  await expect(call("crm__confirm", { [CLIENT_CAPABILITIES_META_KEY]: {} })).resolves.toContain(
    "cannot be asked",
  );
});

test("a missing capability is named, and a list is not kept past its ttlMs", async () => {
  const { client, call } = await gatewayTo(["crm"], { revision: "2026", ofServer: "2026" });
  const data = { requiredCapabilities: { elicitation: { url: {} } } };
  await expect(call("crm__needs")).rejects.toMatchObject({ code: -32021, data });
  await call("crm__addTool");
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("crm__added");
});

test("a policy's condition sees a long number as a number", async () => {
  const tools = { "crm.asked": { deny: { n: { lt: 100 } } } };
  const { input, output } = await gatewayTo(["crm"], { tools });
  const answers = [];
  output.on("data", (line) => answers.push(JSON.parse(line).result.isError ?? false));
  for (const [id, n] of ["1234567890123456789", "-1234567890123456789"].entries()) {
    const params = `{"name":"crm__asked","arguments":{"n":${n}}}`;
    input.write(`{"jsonrpc":"2.0","id":${id + 100},"method":"tools/call","params":${params}}\n`);
    await vi.waitFor(() => expect(answers).toHaveLength(id + 1), SOON);
  }
  expect(answers).toEqual([false, true]);
});

test("a long number in a result is still a number, and a malformed request is answered", async () => {
  const server = fileURLToPath(new URL("../fixtures/unruly.js", import.meta.url));
  const { call, input, output } = await gatewayTo(["crm"], { server });
  const lines = [];
  output.on("data", (line) => lines.push(String(line)));
  input.write('{"jsonrpc":"2.0","id":"bad","method":"tools/call","params":7}\n');
  await call("crm__long");
  expect(lines).toEqual([
    expect.stringContaining("-32600"),
    expect.stringContaining('{"n":9007199254740993}'),
  ]);
});

test("a newer client is sent to an older server's sign-in page, also after a question", async () => {
  const { call, answer } = await gatewayTo(["crm"], { revision: "2026" });
  expect(await call("crm__signIn")).toBe("signed in");
  expect(answer.mock.calls.map(([{ url }]) => url)).toEqual([undefined, "https://example.com/in"]);
});

test("a sign-in that does not help is asked for once, and the call is answered", async () => {
  const { call, answer } = await gatewayTo(["crm"], { revision: "2026" });
  await expect(call("crm__neverIn")).rejects.toThrow(/elicitation/i);
  expect(answer).toHaveBeenCalledOnce();
});

test("a resource is evidence only in the chat that read it", async () => {
  const rule = "arguments: {text: {seen_in: crm.resources/read}}";
  const contracts = [contract(`schema: web.asked\ntext: true\n${rule}`)];
  const { client } = await gatewayTo(["crm", "web"], { contracts });
  const quote = (threadId) =>
    client.callTool({ name: "web__asked", arguments: { text: "Ask" }, _meta: { threadId } });
  await client.readResource({ uri: "crm://notes", _meta: { threadId: "a" } });
  expect([(await quote("a")).isError, (await quote("b")).isError]).toEqual([undefined, true]);
});
