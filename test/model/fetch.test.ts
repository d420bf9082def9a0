// What only the HTTP protocols have, and bodies that no SDK would write.
import { expect, test } from "vitest";
import { callOf, closed, contracts, EMAIL } from "#test/model/cases";
import { scriptedProvider } from "#test/model/provider";
import { createConversation } from "../../packages/conversation/dist/index.js";
import { guardFetch } from "../../packages/model/dist/index.js";

const [CHAT, RESPONSES, MESSAGES] = ["chat/completions", "responses", "messages"];
const HELLO = [{ role: "user", content: `I am ${EMAIL}` }];
const LONG = "12345678901234567891";
const REFUSED = { calls: [callOf("mail", { to: "[email~zzzzzz]" })] };

function open(guard = {}) {
  const provider = scriptedProvider();
  const fetch = guardFetch(guard, { fetch: provider.fetch });
  function post(route: string, body: unknown, init: RequestInit = {}) {
    const text = typeof body === "string" ? body : JSON.stringify(body);
    return fetch(`http://127.0.0.1:9/v1/${route}`, { method: "POST", body: text, ...init });
  }
  return { provider, sent: provider.sent, post };
}

test.each([
  ["embeddings", "embeddings", { input: EMAIL }, 403],
  ["files", "files", {}, 403],
  ["batches", "messages/batches", {}, 403],
  ["a thread", "threads/t/messages", {}, 403],
  ["a stored answer", "responses/resp_1", undefined, 403, { method: "GET" }],
  ["a WebSocket", RESPONSES, {}, 426, { headers: { upgrade: "websocket" } }],
  ["no JSON", CHAT, `{"messages":"${EMAIL}`, 400],
  ["a list", MESSAGES, [EMAIL], 400],
  ["a compressed body", RESPONSES, {}, 400, { headers: { "content-encoding": "zstd" } }],
  ["messages that are texts", MESSAGES, { messages: [EMAIL] }, 400],
  ["deep nesting", CHAT, `{"x":${"[".repeat(50_000)}"${EMAIL}"${"]".repeat(50_000)}}`, 400],
  ["kept history", RESPONSES, { previous_response_id: "resp_1" }, 400],
  ["a kept thread", MESSAGES, { thread: { type: "continue", previous_message_id: "m" } }, 400],
  ["a kept item", RESPONSES, { input: [{ type: "item_reference", id: "msg_1" }] }, 400],
  ["an answer for later", RESPONSES, { background: true }, 400],
  ["old functions", CHAT, { functions: [] }, 400],
  [
    "an old function's result",
    CHAT,
    { messages: [{ role: "function", name: "f", content: "x" }] },
    400,
  ],
])("refused, in the provider's shape: %s", async (_, route, body, status, init = {}) => {
  const { post, sent } = open();
  const response = await post(route, body, init);
  const { type, error } = await response.json();
  expect([response.status, sent]).toEqual([status, []]);
  expect(type).toBe(route.includes(MESSAGES) ? "error" : undefined);
  expect(error.message).toMatch(/^factgate did not send/);
  expect(error.message).not.toContain(EMAIL);
});

test("the list of models passes", async () => {
  const response = await open().post("models", undefined, { method: "GET" });
  expect([response.status, response.headers.get("x-request-id")]).toEqual([200, "req_1"]);
});

test.each([
  ["a count of tokens", "messages/count_tokens", { messages: HELLO }],
  ["a count of tokens", "responses/input_tokens", { input: EMAIL }],
  ["a body with a BOM", CHAT, `\uFEFF${JSON.stringify({ messages: HELLO })}`],
  ["a new field", CHAT, { novel: { deep: [EMAIL] } }],
  ["a prediction", CHAT, { prediction: { type: "content", content: EMAIL } }],
  [
    "a message's new field",
    MESSAGES,
    { messages: [{ role: "user", content: "Hi", novel: EMAIL }] },
  ],
  [
    "a new block",
    MESSAGES,
    { messages: [{ role: "user", content: [{ type: "novel", body: EMAIL }] }] },
  ],
  ["a new item", RESPONSES, { input: [{ type: "novel", body: EMAIL }] }],
  [
    "a tool's new field",
    MESSAGES,
    { tools: [{ name: "f", input_schema: closed({}), novel: EMAIL }] },
  ],
  ["a prompt's variable", RESPONSES, { prompt: { id: "p", variables: { who: EMAIL } } }],
])("protected: %s, at %s", async (_, route, body) => {
  const { post, sent } = open();
  await post(route, body);
  expect(sent[0]).toContain("[email~");
  expect(sent[0]).not.toContain(EMAIL);
});

const inBlock = (role: string, block: object) => [
  MESSAGES,
  block,
  { messages: [...HELLO, { role, content: [block] }] },
];
const inItem = (item: object) => [RESPONSES, item, { input: [...HELLO, item] }];
const inBody = (route: string, fields: object) => [
  route,
  Object.values(fields)[0],
  { messages: HELLO, ...fields },
];

test.each([
  inBlock("assistant", { type: "thinking", thinking: EMAIL, signature: "c2ln" }),
  inBlock("assistant", {
    type: "web_search_tool_result",
    tool_use_id: "s",
    content: [{ title: EMAIL }],
  }),
  inBlock("user", { type: "document", source: { type: "text", data: EMAIL } }),
  inBlock("user", { type: "text", text: "Hi", cache_control: { type: "ephemeral" } }),
  inItem({ type: "reasoning", id: "rs_1", summary: [{ text: EMAIL }], encrypted_content: "c2ln" }),
  inItem({ type: "mcp_call", id: "m", output: EMAIL }),
  inBody(MESSAGES, { metadata: { user_id: EMAIL } }),
  inBody(MESSAGES, { resumption: { type: "enabled", token: "Zq81xLw0Pk3vN7tRb2YhD5sG" } }),
  inBody(MESSAGES, { fallback_credit_token: "Zq81xLw0Pk3vN7tRb2YhD5sG" }),
  inItem({ type: "program", id: "p", code: `mail("${EMAIL}")`, fingerprint: "c2ln" }),
  inBody(CHAT, { prompt_cache_key: EMAIL }),
  inBody(CHAT, { client_metadata: { who: EMAIL } }),
  inBody(CHAT, { novel: { max_new_tokens: 128_000, token_budget: 4096 } }),
])("passes byte for byte at %s: %j", async (route, part, body) => {
  const { post, sent } = open();
  await post(route, body);
  expect(sent[0]).toContain(JSON.stringify(part));
});

test.each([
  [CHAT, false],
  [CHAT, true],
  [RESPONSES, false],
  [RESPONSES, true],
  [MESSAGES, false],
  [MESSAGES, true],
])("a long number in a call keeps its digits, at %s with stream: %s", async (route, stream) => {
  const { post, provider } = open();
  provider.script = (handle) => ({
    calls: [{ ...callOf("mail"), json: `{"to":"${handle("email")}","n":${LONG}}` }],
  });
  const answer = await (await post(route, { messages: HELLO, input: HELLO, stream })).text();
  expect(answer.replaceAll("\\", "")).toContain(`{"to":"${EMAIL}","n":${LONG}}`);
});

test("a long number in the history keeps its digits", async () => {
  const { post, sent } = open();
  const input = `{"to":"${EMAIL}","n":${LONG}}`;
  await post(
    MESSAGES,
    `{"messages":[{"role":"assistant","content":[{"type":"tool_use","id":"c","name":"f","input":${input}}]}]}`,
  );
  await post(RESPONSES, {
    input: [{ type: "function_call", call_id: "c", name: "f", arguments: input }],
  });
  for (const body of sent) expect(body.replaceAll("\\", "")).toContain(`]","n":${LONG}}`);
});

test("a conversation knows the call that a result answers, in history that the provider keeps", async () => {
  const { post, provider, sent } = open(createConversation({ contracts }));
  provider.script = () => ({ calls: [callOf("mcp__crm__get", {}, "c")] });
  await post(RESPONSES, { input: "Look." });
  const input = [
    { type: "function_call_output", call_id: "c", output: '{"plan":"gold","remark":"owes"}' },
  ];
  await post(RESPONSES, { previous_response_id: "resp_1", input });
  expect(sent[1]).toContain("gold");
  expect(sent[1]).not.toContain("owes");
});

test.each([false, true])(
  "a refused call that the provider keeps gets a result, with stream: %s",
  async (stream) => {
    const { post, provider, sent } = open(createConversation());
    provider.script = () => REFUSED;
    await (await post(RESPONSES, { input: "Mail.", stream })).text();
    await post(RESPONSES, { previous_response_id: "resp_1", input: "Why not?" });
    expect(JSON.parse(sent[1]).input).toEqual([
      {
        type: "function_call_output",
        call_id: "call_mail",
        output: expect.stringContaining("refused"),
      },
      { role: "user", content: "Why not?" },
    ]);
  },
);

test.each([
  [
    MESSAGES,
    "claude-cli/2.1",
    ({ content }) => ({
      messages: [
        ...HELLO,
        { role: "assistant", content },
        {
          role: "user",
          content: [{ type: "tool_result", tool_use_id: "call_mail", content: "No such tool" }],
        },
      ],
    }),
  ],
  [
    RESPONSES,
    "codex_exec/0.177",
    ({ output }) => ({
      input: [
        ...HELLO,
        ...output,
        { type: "function_call_output", call_id: "call_mail", output: "No such tool" },
      ],
    }),
  ],
])(
  "at %s, %s gets factgate_refused, and the model its own call back",
  async (route, agent, next) => {
    const { post, provider, sent } = open(createConversation());
    const init = { headers: { "user-agent": agent } };
    provider.script = () => REFUSED;
    const answer = await (await post(route, { messages: HELLO }, init)).json();
    expect(answer.content ?? answer.output).toMatchObject([{ name: "factgate_refused" }]);
    await post(route, next(answer), init);
    expect(sent[1]).toMatch(/"name":"mail".*email~zzzzzz.*refused the call to mail/);
    expect(sent[1]).not.toMatch(/factgate_refused|No such tool/);
  },
);

async function through(route: string, events: readonly unknown[]): Promise<string> {
  const { post, provider } = open();
  const text = events
    .map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\r\n\r\n`)
    .join("");
  provider.script = () => ({ response: new Response(`: alive\r\n\r\n${text}`) });
  return (await post(route, { stream: true })).text();
}

test.each([CHAT, RESPONSES, MESSAGES])("comments and unknown events pass at %s", async (route) => {
  expect(await through(route, ['{"type": "novel"}'])).toBe(
    ': alive\n\ndata: {"type": "novel"}\n\n',
  );
});

const piece = { index: 0, id: "c", function: { name: "mail", arguments: '{"to":"some' } };
const HALF = { choices: [{ index: 0, delta: { tool_calls: [piece] } }] };

test("a choice that ends with an error gives no half of a call", async () => {
  const failure = {
    error: { message: "Overloaded" },
    choices: [{ index: 0, delta: {}, finish_reason: "error" }],
  };
  const answer = await through(CHAT, [HALF, failure, "[DONE]"]);
  expect(answer).toContain("Overloaded");
  expect(answer).not.toContain("mail");
});

test("a stream that is done inside a call has broken off", async () => {
  await expect(through(CHAT, [HALF, "[DONE]"])).rejects.toThrow(/broke off/);
});

test("no item overtakes a call that is held", async () => {
  const items = ["a", "b"].map((id) => ({
    type: "function_call",
    id,
    call_id: id,
    name: "find",
    arguments: "{}",
  }));
  const event = (type: string, at: number) => ({
    type: `response.output_item.${type}`,
    output_index: at,
    item: items[at],
  });
  const answer = await through(RESPONSES, [
    event("added", 0),
    event("added", 1),
    event("done", 1),
    event("done", 0),
  ]);
  expect(answer.match(/(?<="output_index":)\d/g)?.join("")).toBe("00001111");
});

test.each([[""], [" "], ["null"], ["1.10"], ["\uFEFFa,b\r\n1,2\r\n"], ['{ "a": 1.0 }'], [[]]])(
  "a result with nothing to hide stays as it is: %j",
  async (content) => {
    const { post, sent } = open();
    const messages = [
      { role: "assistant", content: [{ type: "tool_use", id: "c", name: "f", input: {} }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "c", content }] },
    ];
    await post(MESSAGES, { messages });
    expect(JSON.parse(sent[0]).messages).toEqual(messages);
  },
);

test("a message is the same with cache_control, and as a block", async () => {
  const { post, sent } = open(createConversation());
  const text = "Is hunter2-Zq81xLw0 a good word?";
  await post(MESSAGES, {
    messages: [
      { role: "user", content: [{ type: "text", text, cache_control: { type: "ephemeral" } }] },
    ],
  });
  await post(MESSAGES, { messages: [{ role: "user", content: "DB_PASSWORD=hunter2-Zq81xLw0" }] });
  await post(MESSAGES, { messages: [{ role: "user", content: text }] });
  expect(sent.map((body) => body.includes("hunter2"))).toEqual([true, false, true]);
});

test("with rules, Codex may not reach its tools through exec", async () => {
  const body = { tools: [{ type: "custom", name: "exec" }] };
  const init = { headers: { originator: "codex_exec" } };
  expect((await open({ contracts }).post(RESPONSES, body, init)).status).toBe(400);
  expect((await open().post(RESPONSES, body, init)).status).toBe(200);
});

test("a namespace goes with its last tool", async () => {
  const { post, sent } = open({ tools: { drop: "deny" } });
  const tools = [
    { type: "namespace", name: "db", tools: [{ type: "function", name: "drop" }] },
    { type: "function", name: "find" },
  ];
  await post(RESPONSES, { tools });
  expect(JSON.parse(sent[0]).tools).toEqual([tools[1]]);
});

test("a computer's list of actions gets real values", async () => {
  const { post, provider } = open();
  provider.script = (handle) => {
    const actions = [{ type: "type", text: handle("email") }];
    return {
      response: Response.json({ output: [{ type: "computer_call", call_id: "c", actions }] }),
    };
  };
  const { output } = await (await post(RESPONSES, { input: EMAIL })).json();
  expect(output).toEqual([
    { type: "computer_call", call_id: "c", actions: [{ type: "type", text: EMAIL }] },
  ]);
});

test.each([false, true])(
  "a result's document of text is protected, with media: %s",
  async (media) => {
    const { post, sent } = open({ media });
    const document = {
      type: "document",
      source: { type: "text", media_type: "text/plain", data: EMAIL },
    };
    const content = [{ type: "tool_result", tool_use_id: "c", content: [document] }];
    await post(MESSAGES, { messages: [{ role: "user", content }] });
    expect(sent[0]).toMatch(/"media_type":"text\/plain","data":"\[email~/);
  },
);

test("a file that Claude Code attaches is the result of a read", async () => {
  const { post, sent } = open({ unmatched: "drop" });
  const content = [
    'Called the Read tool with the following input: {"file_path":"/app/notes.txt"}',
    "Result of calling the Read tool:\nowes money",
  ].map((text) => ({ type: "text", text: `<system-reminder>\n${text}\n</system-reminder>` }));
  await post(MESSAGES, { messages: [{ role: "user", content }] });
  expect(sent[0]).toContain("notes.txt");
  expect(sent[0]).not.toContain("owes");
});

test("names are guessed in system text, but not in a coding agent's, nor in a description", async () => {
  const { post, sent } = open();
  const text = "Please write to Dr. Margaret Okafor today.";
  await post(MESSAGES, { system: text });
  await post(MESSAGES, { system: text }, { headers: { "user-agent": "claude-cli/2.1" } });
  await post(MESSAGES, { tools: [{ name: "f", description: text, input_schema: closed({}) }] });
  expect(sent.map((body) => body.includes("Okafor"))).toEqual([false, true, true]);
});

test("a choice of a tool that is denied goes with that tool", async () => {
  const { post, sent } = open({ tools: { drop: "deny" } });
  const [drop, list] = ["drop", "list"].map((name) => ({ type: "function", function: { name } }));
  await post("/v1/chat/completions", { messages: [], tools: [drop, list], tool_choice: drop });
  expect(JSON.stringify(sent)).toContain("list");
  expect(JSON.stringify(sent)).not.toContain("drop");
});
