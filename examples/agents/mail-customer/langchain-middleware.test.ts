import { createConversation } from "@factgate/conversation";
import { fakeModel } from "@langchain/core/testing";
import { Command, interrupt, MemorySaver } from "@langchain/langgraph";
import { AIMessage, createAgent, ToolMessage, tool } from "langchain";
import { expect, test } from "vitest";
import { z } from "zod";
import { factgateMiddleware } from "./langchain-middleware.js";

const THREAD = { configurable: { thread_id: "1" } };
const GO = { messages: [{ role: "user", content: "Go." }] };

function agentWith(execute) {
  const call = new AIMessage({ content: "", tool_calls: [{ id: "c1", name: "get", args: {} }] });
  return createAgent({
    model: fakeModel().respond(call).respond(new AIMessage("Done.")),
    middleware: [factgateMiddleware(createConversation({ unmatched: "pass_masked" }))],
    tools: [tool(execute, { name: "get", description: "Get.", schema: z.object({}) })],
    stateSchema: z.object({ step: z.number().default(0) }),
    checkpointer: new MemorySaver(),
  });
}

test("an interrupt pauses the agent, and the resumed tool is guarded", async () => {
  const agent = agentWith(() => `Sent to ${interrupt("To whom?")}`);
  expect((await agent.invoke(GO, THREAD)).__interrupt__).toMatchObject([{ value: "To whom?" }]);
  const { messages } = await agent.invoke(new Command({ resume: "ada@example.com" }), THREAD);
  expect(messages[2].content).toMatch(/Sent to \[email~/);
});

test("a command updates the state, and its message is guarded", async () => {
  const messages = [new ToolMessage({ tool_call_id: "c1", content: "It is ada@example.com" })];
  const agent = agentWith(() => new Command({ update: { step: 2, messages } }));
  const state = await agent.invoke(GO, THREAD);
  expect(state.step).toBe(2);
  expect(state.messages[2].content).toMatch(/It is \[email~/);
});

test("an error is masked, and stays an error", async () => {
  const agent = agentWith(() => Promise.reject(new Error("No ada@example.com")));
  const { status, content } = (await agent.invoke(GO, THREAD)).messages[2];
  expect([status, content]).toEqual(["error", expect.stringMatching(/No \[email~/)]);
});
