// LangChain. Run: node examples/agents/mail-customer/langchain.js
import { createConversation } from "@factgate/conversation";
import { fakeModel } from "@langchain/core/testing";
import { AIMessage, createAgent, tool } from "langchain";
import { factgateMiddleware } from "./langchain-middleware.js";
import { nextTurn } from "./script.js";
import { contracts, question, tools } from "./shop.js";

const conversation = createConversation({ contracts });
conversation.addUserText(question);

function respond(messages) {
  const { name, args, text = "" } = nextTurn(messages);
  const calls = name ? [{ id: `call-${messages.length}`, name, args }] : [];
  return new AIMessage({ content: text, tool_calls: calls });
}

const agent = createAgent({
  model: fakeModel().respond(respond).respond(respond).respond(respond),
  middleware: [factgateMiddleware(conversation)],
  tools: Object.entries(tools).map(([name, { description, inputSchema, execute }]) =>
    tool(execute, { name, description, schema: inputSchema }),
  ),
});

const { messages } = await agent.invoke({ messages: [{ role: "user", content: question }] });
console.log("The user saw:", conversation.reveal(messages.at(-1).content, ["email"]));
