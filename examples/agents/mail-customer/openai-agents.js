// OpenAI Agents. Run: node examples/agents/mail-customer/openai-agents.js
import { createConversation } from "@factgate/conversation";
import { Agent, run, setTracingDisabled, tool } from "@openai/agents";
import {
  assistantMessage,
  functionCall,
  modelResponder,
  ScriptedModel,
} from "@openai/agents/testing";
import { z } from "zod";
import { nextTurn } from "./script.js";
import { contracts, question, tools } from "./shop.js";

setTracingDisabled(true);

const conversation = createConversation({ contracts });
conversation.addUserText(question);

/** The framework checks `parameters` first. The tool's own schema applies once handles are put back. */
function guarded(name, parameters = tools[name].inputSchema) {
  const { description, inputSchema, execute } = tools[name];
  const wrapped = conversation.wrap(name, (args) => execute(inputSchema.parse(args)));
  return tool({ name, description, parameters, execute: wrapped });
}

const respond = modelResponder(({ request, index }) => {
  const { name, args, text } = nextTurn(request.input);
  return [name ? functionCall(name, args, { callId: `call-${index}` }) : assistantMessage(text)];
});

const agent = new Agent({
  name: "Support",
  model: new ScriptedModel([respond, respond, respond]),
  tools: [
    guarded("get_customer"),
    // A handle is no e-mail address.
    guarded("send_mail", tools.send_mail.inputSchema.extend({ to: z.string() })),
  ],
});

const { finalOutput } = await run(agent, question);
console.log("The user saw:", conversation.reveal(finalOutput, ["email"]));
