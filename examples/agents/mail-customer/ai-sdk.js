// The AI SDK's tool loop. Run: node examples/agents/mail-customer/ai-sdk.js
import { guardTools } from "@factgate/adapters/ai";
import { createConversation } from "@factgate/conversation";
import { generateText, stepCountIs } from "ai";
import { scriptedModel } from "./ai-sdk-model.js";
import { nextTurn } from "./script.js";
import { contracts, question, tools } from "./shop.js";

const conversation = createConversation({ contracts });
conversation.addUserText(question);

const { text } = await generateText({
  model: scriptedModel(nextTurn),
  prompt: question,
  tools: guardTools(conversation, tools),
  stopWhen: stepCountIs(5),
});

console.log("The user saw:", conversation.reveal(text, ["email"]));
