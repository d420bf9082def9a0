// Every way in gives a model the same view of the same reply.
import { join } from "node:path";
import { jsonSchema } from "ai";
import { expect, test } from "vitest";
import { factgate } from "#test/cli";
import { contract } from "#test/contract";
import { contractFile } from "#test/documents";
import { folder } from "#test/folder";
import { throughGateway } from "#test/gateway";
import { afterResult } from "#test/model/cases";
import { WIRES } from "#test/model/wires";
import { startServer } from "#test/server";
import * as bundle from "../apps/library/dist/index.js";
import { guardTools } from "../packages/adapters/dist/ai.js";
import {
  a2aInterceptor,
  responseContractFacts,
  withContract,
} from "../packages/adapters/dist/index.js";
import { ContractSet } from "../packages/contract-dsl/dist/index.js";
import { createConversation } from "../packages/conversation/dist/index.js";

const YAML = `schema: job
include: [{source: title}, {source: "[].id", as: ids}]
dynamic: {source: extra, exclude: [staff.nickname], compact: {mask: true}}
lists: [{path: checks, where: {size: {gt: 5}}, max_items: 1, include: [{source: id}]}]`;
const job = contract(YAML, "contract__job");
const contracts = new ContractSet([job]);

const blocks = (...texts) => ({ content: texts.map((text) => ({ type: "text", text })) });
const task = (state, data) => ({
  id: "t",
  status: { state },
  artifacts: [{ artifactId: "a", parts: [{ data }] }],
});
const TITLE = { title: "Ship", salary: "SECRET" };
const SHIP = { title: "Ship" };

/** A name, the reply, the display, and what each note says. */
const DATA = [
  ["a value", TITLE, SHIP],
  ["JSON text", `\uFEFF${JSON.stringify(TITLE)}`, SHIP],
  ["a job that looks like A2A", { ...TITLE, taskId: "7", status: { state: "done" } }, SHIP],
  ["prose", "Sent to SECRET.", undefined, /could not be read as data/],
  ["JSON that is cut short", '{"title":"SECRET', undefined, /could not be read as data/],
  ["nothing", "", undefined, /no data/],
  ["an empty object", {}, undefined],
  ["a renamed field", { name: "SECRET" }, undefined, /none of the expected/],
  ["a renamed condition", { checks: [{ id: "SECRET" }] }, { results: [] }, /No item has size/],
  [
    "a long integer",
    '{"checks":[{"id":1,"size":12345678901234567890},{"id":"SECRET","size":6}]}',
    { results: [{ id: 1 }] },
    /1 of 2 rows/,
  ],
  [
    "open data",
    {
      extra: { body: '{"password":"SECRET"}', staff: [{ nickname: "SECRET" }], to: "SECRET@x.org" },
    },
    { extra: { body: "{}", staff: [{}], to: "[email]" } },
    /^Marks such as/,
  ],
];
const MCP = [
  ["a text block", blocks(JSON.stringify(TITLE)), SHIP],
  ["structured content", { ...blocks("SECRET"), structuredContent: TITLE }, SHIP],
  ["wrapped text", { structuredContent: { content: JSON.stringify(TITLE) } }, SHIP],
  ["a wrapped list", { structuredContent: { result: [{ id: 1, pin: "SECRET" }] } }, { ids: [1] }],
  ["a resource", { content: [{ type: "resource", resource: { text: '{"title":"Ship"}' } }] }, SHIP],
  ["a task as a tool's data", { structuredContent: { ...task("working", {}), ...TITLE } }, SHIP],
  ["two blocks", blocks('{"title":"Ship"}', '{"title":"SECRET"}'), SHIP, /Only the first/],
  ["prose beside JSON", blocks("For SECRET:", '{"title":"Ship"}'), SHIP, /other parts/],
  [
    "an image",
    { content: [{ type: "image", data: "SECRET" }] },
    undefined,
    /no data/,
    /other parts/,
  ],
];
const A2A = [
  ["a task without a context", task("completed", TITLE), SHIP],
  ["a list of tasks", { tasks: [task("completed", TITLE)] }, SHIP],
  ["a failed task", task("TASK_STATE_FAILED", TITLE), SHIP, /did not succeed/],
];

const viewIn = (prompt) => JSON.parse(prompt.split("\n")[1]).matched[0];
const transform = responseContractFacts({ contracts, schema: "job" });
const asText = (reply) => (typeof reply === "string" ? reply : JSON.stringify(reply));
const root = () => folder({ "okf/contract__job.md": contractFile(YAML) });

const afterInterceptor = (viewOf) => async (value) => {
  const call = { result: { value } };
  await a2aInterceptor(contracts, { schema: "job" }).after(call);
  return viewOf(JSON.stringify(call.result.value));
};

const throughTransform = async (reply) => viewIn(await transform([reply]));
const throughReceive = async (reply) =>
  (await createConversation({ contracts }).receive("job", reply)).view;
const throughTools = (guard) => (reply) => {
  const tool = { inputSchema: jsonSchema({ type: "object" }), execute: () => reply };
  return guard(createConversation({ contracts }), { job: tool }).job.execute({}, {});
};

const throughDoor = (open) => async (reply) => {
  const { ask, sent } = open({ contracts });
  await ask(afterResult("job", asText(reply)));
  const { messages, input } = JSON.parse(sent[0]);
  const { content, output } = (messages ?? input).at(-1);
  return JSON.parse((output ?? content[0].content ?? content).split("\n")[1]);
};

const inEnvelope = (cases, wrap) =>
  cases.map(([name, reply, ...rest]) => [name, wrap(reply), ...rest]);
const ALL = [...DATA, ...MCP, ...A2A];
const IN_MCP = [...inEnvelope(DATA, (reply) => blocks(asText(reply))), ...MCP];
const IN_A2A = [...inEnvelope(DATA, (data) => ({ messageId: "m", parts: [{ data }] })), ...A2A];

/** A name, the cases that can arrive there, and a function that gives their views. */
const ENTRY_POINTS = [
  ["withContract", ALL, (reply) => withContract(job, () => reply)()],
  ["responseContractFacts", ALL, throughTransform],
  ["receive", ALL, throughReceive],
  ["wrap", ALL, (reply) => createConversation({ contracts }).wrap("job", () => reply)({})],
  ["guardTools", ALL, throughTools(guardTools)],
  [
    "the bundle's guardTools, with the package's conversation",
    ALL,
    throughTools(bundle.guardTools),
  ],
  ...WIRES.filter(({ isStreamed }) => !isStreamed).map(({ name, open }) => [
    name,
    ALL,
    throughDoor(open),
  ]),
  ["the interceptor", IN_A2A, afterInterceptor(throughTransform)],
  ["the interceptor, and then a conversation", IN_A2A, afterInterceptor(throughReceive)],
  [
    "the interceptor, and then the bundle",
    IN_A2A,
    afterInterceptor((reply) => bundle.withContract(job, () => reply)()),
  ],
].map(([name, cases, viewOf]) => [name, cases, (replies) => Promise.all(replies.map(viewOf))]);

function throughCommand(replies) {
  const input = replies.map((reply) => JSON.stringify(reply)).join("\n");
  const { stdout } = factgate("project --jsonl --schema job --output prompt", {
    cwd: root(),
    input,
  });
  return stdout
    .trim()
    .split("\n")
    .map((line) => viewIn(JSON.parse(line)));
}

function resultsThrough(command, results) {
  const cwd = folder({ "okf/contract__job.md": contractFile(YAML.replace("job", "s.job")) });
  return throughGateway(cwd, "job", results, command);
}

const viewInResult = ({ content }) => JSON.parse(content[0].text.split("\n")[1]);
const throughTheGateway = async (results) =>
  (await resultsThrough("gateway", results)).map(viewInResult);

async function throughMcp(results) {
  const shown = await resultsThrough("mcp", results);
  const views = shown.map(({ structuredContent }) => structuredContent);
  expect(shown.map(viewInResult)).toEqual(views);
  return views;
}

const throughServer = (route, body) => async (replies) => {
  const { call } = await startServer({ cwd: root() });
  const answers = replies.map((data) => call(`POST ${route}`, { ...body, data, prompt: true }));
  return (await Promise.all(answers)).map((answer) => viewIn(answer.body.prompt));
};

test.each([
  ...ENTRY_POINTS,
  ["the gateway", IN_MCP, throughTheGateway],
  ["factgate mcp", IN_MCP, throughMcp],
  ["the command", ALL, throughCommand],
  ["the server", ALL, throughServer("/v1/project", { schema: "job" })],
  ["the preview", ALL, throughServer("/v1/contracts/preview", { contract: contractFile(YAML) })],
])("%s", async (_, cases, viewsOf) => {
  const shown = await viewsOf(cases.map(([, reply]) => reply));
  // A handle is a mark with an id.
  const views = JSON.parse(JSON.stringify(shown).replace(/~\w{6}]/g, "]"));
  for (const [index, [name, , display, ...notes]] of cases.entries()) {
    const expected =
      notes.length > 0 ? notes.map((note) => expect.stringMatching(note)) : undefined;
    expect.soft(views[index], name).toEqual({ display, notes: expected });
  }
});

const filler = Array.from({ length: 50 }, (_, n) => [`k${n}`, n]);
const ERRORS = [
  ["after the 12th item", JSON.stringify([...filler, { password: "SECRET" }])],
  ["after the 40th key", JSON.stringify(Object.fromEntries([...filler, ["password", "SECRET"]]))],
  ["below the 5th level", '[[[[[[{"password":"SECRET"}]]]]]]'],
  ["under a repeated key", '{"a":{"password":"SECRET"},"a":1}'],
  ["behind an escape", '{"detail":"SECRET\\u0040example.com"}'],
  ["inside prose", 'The server said {"password":"SECRET"}.'],
].map(([place, text]) => [place, { isError: true, ...blocks("Request failed", text) }]);

test.each(ERRORS)("a tool's error loses a secret %s", async (_, result) => {
  const { error } = await withContract(job, () => result)();
  expect(error).toMatch(/^Request failed\n/);
  expect(error + (await transform(result))).not.toContain("SECRET");
});

test("through the gateway, those errors lose their secrets too", async () => {
  const shown = await resultsThrough(
    "mcp",
    ERRORS.map(([, result]) => result),
  );
  for (const result of shown) {
    expect(result.isError).toBe(true);
    expect(viewInResult(result).error).toMatch(/^Request failed\n/);
  }
  expect(JSON.stringify(shown)).not.toContain("SECRET");
});

test("the copy of a reply without a contract says that it is cut and masked", async () => {
  const reply = { to: "ada@example.com", rows: Array(9).fill(1) };
  const prompt = await responseContractFacts({ contractRoot: join(root(), "okf") })(reply);
  expect(JSON.parse(prompt.split("\n")[1]).unmatched.replies[0].notes).toEqual([
    expect.stringContaining("only some of their items"),
    expect.stringContaining("Never write one back"),
  ]);
});

test.each([
  ["parse: jsonl\ninclude: ['[].id']", '{"id":1}', { id: [1] }],
  ["parse: csv\ninclude: ['[].id']", "id,pin\n7,SECRET", { id: ["7"] }],
  ["text: true", "1.10", { text: "1.10" }],
  ["text: true\ninclude: [id]", '{"id":1,"pin":"SECRET"}', { id: 1 }],
])("under %j, the text %j is read alike in every envelope", async (yaml, text, display) => {
  const replies = [text, blocks(text), { ...blocks(text), structuredContent: { result: text } }];
  for (const reply of replies)
    expect(await withContract(contract(yaml), () => reply)()).toEqual({ display });
  const cwd = folder({ "c.md": contractFile(yaml), "reply.log": text });
  expect(factgate("project reply.log --contract c.md", { cwd }).json().matched[0].display).toEqual(
    display,
  );
});
