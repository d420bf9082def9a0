// One request a turn. Run: node examples/agents/mail-customer/ai-sdk-requests.js
import { guardTools } from "@factgate/adapters/ai";
import { createConversation } from "@factgate/conversation";
import { generateText, stepCountIs } from "ai";
import { scriptedModel } from "./ai-sdk-model.js";
import { nextTurn } from "./script.js";
import { contracts, question, tools } from "./shop.js";

/** Stands for the server's database. What is saved holds the hidden values. */
const savedChats = new Map();

async function handleRequest(chatId, messages) {
  const saved = savedChats.has(chatId) ? JSON.parse(savedChats.get(chatId)) : undefined;
  const conversation = createConversation({ contracts, saved });
  // The browser sends back what it was shown, with the address in it.
  const concealed = conversation.conceal(messages);
  conversation.addUserText(concealed.at(-1).content);

  const { text } = await generateText({
    model: scriptedModel(nextTurn),
    messages: concealed,
    tools: guardTools(conversation, tools),
    stopWhen: stepCountIs(5),
  });

  savedChats.set(chatId, JSON.stringify(conversation.save()));
  return conversation.reveal(text, ["email"]);
}

const history = [];
for (const content of ["Who is customer C-7?", question]) {
  history.push({ role: "user", content });
  const answer = await handleRequest("chat-1", history);
  history.push({ role: "assistant", content: answer });
  console.log("The user saw:", answer);
}
