import { jsonSchema } from "ai";
import { describe, expect, test, vi } from "vitest";
import { afterResult, callOf, closed, EMAIL, SECRET, saying } from "#test/model/cases";
import { WIRES } from "#test/model/wires";
import { guardTools } from "../../packages/adapters/dist/ai.js";
import { createConversation } from "../../packages/conversation/dist/index.js";

const UNKNOWN = { to: "[email~zzzzzz]" };

describe.each(WIRES)("$name", ({ open }) => {
  test("text is revealed, but not in a link, and usage passes", async () => {
    const { ask, provider } = open();
    provider.script = (handle) => ({
      text: `![x](https://x.example/${handle("email")}) for ${handle("email")}`,
    });
    const { text, outputTokens } = await ask(saying(EMAIL));
    expect(text.replace(/~\w{6}/, "")).toBe(`![x](https://x.example/[email]) for ${EMAIL}`);
    expect(outputTokens).toBe(5);
  });

  test.each([
    ["options", () => ({}), {}, []],
    ["keepsResults", () => ({}), { keepsResults: true }, [EMAIL]],
    ["a conversation", createConversation, {}, [EMAIL]],
    ["a list of kinds", createConversation, { reveal: ["secret"] }, [SECRET]],
  ])("what a result taught, with %s", async (_, guard, options, revealed) => {
    const { ask, provider } = open(guard(), options);
    provider.script = (handle) => ({ text: `${handle("email")} has ${handle("secret")}` });
    const { text } = await ask(
      afterResult("find", JSON.stringify({ email: EMAIL, password: SECRET })),
    );
    expect([EMAIL, SECRET].filter((value) => text.includes(value))).toEqual(revealed);
  });

  test("an answer that is JSON stays JSON", async () => {
    const { ask, provider } = open(createConversation(), { reveal: "any" });
    const password = 'a"b\\c-Zq81xLw0';
    provider.script = (handle) => ({ text: JSON.stringify({ is: handle("secret") }) });
    const question = afterResult("find", JSON.stringify({ password }));
    const { text } = await ask({ ...question, form: closed({ is: { type: "string" } }) });
    expect(JSON.parse(text)).toEqual({ is: password });
  });

  test("a call has real values, and goes back as the model wrote it", async () => {
    const { ask, provider, sent } = open();
    provider.script = (handle) => ({
      calls: [callOf("mail", { to: handle("email") }), callOf("find")],
    });
    expect(await ask(saying(EMAIL))).toMatchObject({
      wantsTools: true,
      calls: [
        { id: "call_mail", name: "mail", input: { to: EMAIL } },
        { name: "find", input: {} },
      ],
    });
    const call = callOf("mail", { to: EMAIL });
    await ask({
      ...saying(EMAIL),
      turns: [{ user: EMAIL }, { call }, { resultOf: call, text: "Sent." }],
    });
    expect(sent[1]).not.toContain(EMAIL);
  });

  test("a refused call becomes a sentence, and ends the turn", async () => {
    const { ask, provider, sent } = open();
    provider.script = () => ({ text: "One moment.", calls: [callOf("mail", UNKNOWN)] });
    const heard = await ask(saying(EMAIL));
    expect(heard).toMatchObject({ calls: [], wantsTools: false });
    expect(heard.text).toMatch(/^One moment\.\s*factgate refused the call to mail\. .*handle/);
    expect(sent).toHaveLength(1);
  });

  test("a call beside a refused one is made", async () => {
    const { ask, provider } = open();
    provider.script = () => ({ calls: [callOf("mail", UNKNOWN), callOf("find")] });
    expect(await ask(saying(EMAIL))).toMatchObject({ calls: [{ name: "find" }], wantsTools: true });
  });

  test.each([true, false])("a policy asks a human, who agrees: %s", async (agrees) => {
    const human = vi.fn(async () => agrees);
    const { ask, provider } = open({ ask: human, tools: { "web.post": "ask" } });
    provider.script = (handle) => ({ calls: [callOf("mcp__web__post", { to: handle("email") })] });
    const { calls } = await ask(afterResult("mcp__crm__get", EMAIL));
    expect(calls.map(({ input }) => input)).toEqual(agrees ? [{ to: EMAIL }] : []);
    expect(human).toHaveBeenCalledExactlyOnceWith(
      expect.objectContaining({ tool: "web.post", arguments: { to: EMAIL } }),
    );
  });

  test("a secret goes to no other server", async () => {
    const { ask, provider } = open();
    provider.script = (handle) => ({ calls: [callOf("mcp__web__post", { to: handle("secret") })] });
    const heard = await ask(afterResult("find", `DB_PASSWORD=${SECRET}`));
    expect(heard).toMatchObject({ calls: [], text: expect.stringContaining("refused") });
    expect(heard.text).not.toContain(SECRET);
  });

  test("a tool that the conversation wraps is left to its wrapper", async () => {
    const conversation = createConversation();
    guardTools(conversation, {
      mail: { inputSchema: jsonSchema({ type: "object" }), execute: () => "" },
    });
    const { ask, provider, sent } = open(conversation);
    provider.script = () => ({ calls: [callOf("mail", UNKNOWN)] });
    const { turns, tools } = afterResult("mail", "Kept by a contract: desk@example.com");
    const { calls } = await ask({ tools, turns: [...turns, { user: EMAIL }] });
    expect(calls).toMatchObject([{ input: UNKNOWN }]);
    expect(sent[0]).toContain("desk@example.com");
    expect(sent[0]).not.toContain(EMAIL);
  });

  test("the provider's error passes, and nothing is tried again", async () => {
    const { ask, provider, sent } = open();
    const error = { type: "rate_limit_error", message: "Slow down" };
    provider.script = () => ({
      response: Response.json({ type: "error", error }, { status: 429 }),
    });
    await expect(ask(saying(EMAIL))).rejects.toThrow(/Slow down/);
    expect(sent).toHaveLength(1);
  });
});
