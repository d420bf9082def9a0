// A streamed answer. Run: node examples/agents/mail-customer/ai-sdk-stream.js
import { guardTools } from "@factgate/adapters/ai";
import { createConversation } from "@factgate/conversation";
import { stepCountIs, streamText } from "ai";
import { scriptedModel } from "./ai-sdk-model.js";
import { nextTurn } from "./script.js";
import { contracts, question, tools } from "./shop.js";

const conversation = createConversation({ contracts });
conversation.addUserText(question);

const { textStream } = streamText({
  model: scriptedModel(nextTurn),
  prompt: question,
  tools: guardTools(conversation, tools),
  stopWhen: stepCountIs(5),
});

let screen = "";
for await (const piece of textStream.pipeThrough(conversation.revealStream(["email"]))) {
  screen += piece;
}
console.log("The user saw:", screen);
