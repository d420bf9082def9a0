import { generateText, stepCountIs } from "ai";
import { createConversation, defineContract, guardTools } from "factgate";
import { model, prompt, tools } from "./shop.js";

const contracts = [
  defineContract({ schema: "get_customer", include: ["order", { source: "email", hide: true }] }),
  defineContract({ schema: "send_mail", text: true, arguments: { to: { accepts: "email" } } }),
  defineContract({ schema: "refund", text: true, arguments: { id: { seen_in: "get_customer" } } }),
];
const guarded = guardTools(createConversation({ contracts }), tools);
await generateText({ model, prompt, tools: guarded, stopWhen: stepCountIs(5) });
