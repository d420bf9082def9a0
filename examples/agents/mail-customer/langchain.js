// LangChain. Run: node examples/agents/mail-customer/langchain.js
import { createConversation } from "@factgate/conversation";
import { fakeModel } from "@langchain/core/testing";
import { AIMessage, createAgent, createMiddleware, ToolMessage, tool } from "langchain";
import { nextTurn } from "./script.js";
import { contracts, question, tools } from "./shop.js";

const conversation = createConversation({ contracts });
conversation.addUserText(question);

// The handler applies the tool's own schema, so it sees the address and not the handle.
const factgate = createMiddleware({
  name: "factgate",
  async wrapToolCall(request, handler) {
    const { id, name, args } = request.toolCall;
    const guarded = conversation.wrap(name, async (admitted) => {
      const toolCall = { ...request.toolCall, args: admitted };
      const { content, status } = await handler({ ...request, toolCall });
      if (status === "error") throw new Error(content);
      return content;
    });
    return new ToolMessage({
      tool_call_id: id,
      name,
      content: JSON.stringify(await guarded(args)),
    });
  },
});

function respond(messages) {
  const { name, args, text = "" } = nextTurn(messages);
  const calls = name ? [{ id: `call-${messages.length}`, name, args }] : [];
  return new AIMessage({ content: text, tool_calls: calls });
}

const agent = createAgent({
  model: fakeModel().respond(respond).respond(respond).respond(respond),
  middleware: [factgate],
  tools: Object.entries(tools).map(([name, { description, inputSchema, execute }]) =>
    tool(execute, { name, description, schema: inputSchema }),
  ),
});

const { messages } = await agent.invoke({ messages: [{ role: "user", content: question }] });
console.log("The user saw:", conversation.reveal(messages.at(-1).content, ["email"]));
