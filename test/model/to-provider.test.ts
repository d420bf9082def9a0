import { describe, expect, test } from "vitest";
import { afterResult, callOf, closed, contracts, EMAIL, SECRET, saying } from "#test/model/cases";
import { handlesIn } from "#test/model/provider";
import { WIRES } from "#test/model/wires";
import { createConversation } from "../../packages/conversation/dist/index.js";

const CUSTOMER = JSON.stringify({ plan: "gold", email: EMAIL, remark: "owes money" });
const IMAGE = "iVBORw0KGgoAAAANSUhEUg==";

function historyIn(body: string): unknown[] {
  const { messages, input } = JSON.parse(body);
  return messages ?? input;
}

describe.each(WIRES)("$name", ({ open }) => {
  test("a value has one handle, wherever it stands", async () => {
    const { ask, sent } = open();
    const call = callOf("mail", { to: EMAIL });
    await ask({
      system: `You work for ${EMAIL}.`,
      tools: [
        {
          name: "mail",
          description: `Sends as ${EMAIL}.`,
          schema: closed({ to: { type: "string", description: `Not ${EMAIL}` } }),
        },
      ],
      turns: [
        { user: `I am ${EMAIL}` },
        { said: `Hello ${EMAIL}` },
        { user: "Go." },
        { call },
        { resultOf: call, text: `Sent to ${EMAIL}` },
      ],
    });
    const handles = handlesIn(sent[0], "email");
    expect(sent[0]).not.toContain(EMAIL);
    expect([handles.length, new Set(handles).size]).toEqual([7, 1]);
  });

  test.each([undefined, "Be brief."])("one note ends the system prompt %j", async (system) => {
    const { ask, sent } = open();
    await ask({ ...saying("Hello"), system });
    expect(sent[0].match(/Never guess what a handle holds\."/g)).toHaveLength(1);
    expect(sent[0]).toContain(system ? `${system}\\n\\nMarks` : '"Marks');
  });

  test.each([
    [
      "its contract",
      { contracts },
      afterResult("mcp__crm__get", CUSTOMER),
      ["gold"],
      ["owes", "email~"],
    ],
    [
      "no contract",
      { contracts },
      afterResult("find", CUSTOMER),
      ["gold", "owes money", "[email~"],
      [],
    ],
    ["unmatched: drop", { unmatched: "drop" }, afterResult("find", CUSTOMER), [], ["gold", "owes"]],
    [
      "an error",
      {},
      afterResult("find", `No mailbox ${EMAIL}`, { isError: true }),
      ["No mailbox [email~"],
      [],
    ],
    [
      "no budget",
      { budget: 100 },
      afterResult("find", `${"word ".repeat(500)}last`),
      ["word last"],
      ["read_more"],
    ],
    ["an image", {}, afterResult("find", EMAIL, { image: IMAGE }), ["left out"], [IMAGE]],
    [
      "an image, with media",
      { media: true },
      afterResult("find", EMAIL, { image: IMAGE }),
      [IMAGE],
      ["left out"],
    ],
    [
      "a number that is hidden",
      {},
      afterResult("find", '{"card_number":4111111111111111,"n":2}'),
      ["~"],
      ["4111111111111111"],
    ],
  ])("a result: %s", async (_, options, question, shown, hidden) => {
    const { ask, sent } = open(options);
    await ask(question);
    for (const text of shown) expect(sent[0]).toContain(text);
    for (const text of [...hidden, EMAIL]) expect(sent[0]).not.toContain(text);
  });

  test("a tool that is always denied is not offered", async () => {
    const { ask, sent } = open({ tools: { "web.*": "deny" } });
    await ask(saying("Hello"));
    expect(JSON.parse(sent[0]).tools).toHaveLength(3);
    expect(sent[0]).not.toContain("mcp__web__post");
  });

  test("schemas take handles, and stay strict", async () => {
    const { ask, sent, provider } = open();
    provider.script = () => ({ text: "{}" });
    const schema = closed({ to: { type: "string", format: "email", pattern: "^.+@.+$" } });
    await ask({ turns: [{ user: EMAIL }], tools: [{ name: "mail", schema }], form: schema });
    const offered = [];
    JSON.parse(sent[0], (_, value) => (value?.properties?.to ? offered.push(value) : value));
    expect(offered).toHaveLength(2);
    for (const one of offered) {
      expect(one).toMatchObject({ required: ["to"], additionalProperties: false });
      expect(one.properties.to.format).toBeUndefined();
    }
    expect(schema.properties.to.format).toBe("email");
  });

  const first = saying(`Is ${SECRET} a good word? Ask ${EMAIL}.`);
  const second = {
    ...first,
    turns: [...first.turns, ...afterResult("find", `DB_PASSWORD=${SECRET}`).turns.slice(1)],
  };

  test.each([
    ["options", () => ({ key: "k" })],
    ["a conversation", () => createConversation()],
  ])("with %s, a value that is learnt later changes no earlier turn", async (_, guard) => {
    const { ask, sent } = open(guard());
    await ask(first);
    await ask(second);
    const [before, after] = sent.map(historyIn);
    expect(after.slice(0, before.length)).toEqual(before);
    expect(JSON.stringify(after.slice(before.length))).not.toContain(SECRET);
  });

  test("replicas with one key send the same bytes", async () => {
    const replicas = [open({ key: "k" }), open({ key: "k" })];
    for (const { ask } of replicas) await ask(second);
    expect(replicas[1].sent).toEqual(replicas[0].sent);
  });

  test("with notes, a later process sends a chat as it was sent", async () => {
    const [notes, conversation] = [new Map(), createConversation()];
    const earlier = open(conversation, { notes });
    await earlier.ask(second);
    const later = open(createConversation({ saved: conversation.save() }), { notes });
    await later.ask(second);
    expect(later.sent).toEqual(earlier.sent);
    expect(JSON.stringify([...notes])).not.toContain(EMAIL);
  });

  test("a conversation hides in one request what another taught, and options do not", async () => {
    for (const [guard, isShown] of [
      [createConversation(), false],
      [{}, true],
    ]) {
      const { ask, sent } = open(guard);
      await ask(afterResult("find", `DB_PASSWORD=${SECRET}`));
      await ask(saying(`Sum up: ${SECRET}`));
      expect(sent[1].includes(SECRET)).toBe(isShown);
    }
  });

  test("nothing is sent if a recognizer fails", async () => {
    const { ask, sent } = open({ recognizers: [() => Promise.reject(new Error(EMAIL))] });
    const error = await ask(saying(EMAIL)).catch((thrown) => thrown);
    expect(error).toMatchObject({ status: 503, message: expect.not.stringContaining(EMAIL) });
    expect(sent).toEqual([]);
  });
});
