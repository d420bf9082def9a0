// The tools and the model of the README's loop. The model is scripted, and knows only what it is sent.
import { z } from "zod";
import { scriptedModel } from "./agents/mail-customer/ai-sdk-model.js";

const say = (who, text) => console.log(who.padEnd(12), text);

export const prompt = "Tell customer C-7 that we refund the last order, and refund it.";

export const tools = {
  get_customer: {
    inputSchema: z.object({ id: z.string() }),
    execute: () => ({ order: "ORD-12", email: "ada@example.com", card: "4242 4242 4242 4242" }),
  },
  send_mail: {
    inputSchema: z.object({ to: z.email() }),
    execute({ to }) {
      say("tool runs", `a mail goes to ${to}`);
      return "Sent.";
    },
  },
  refund: {
    inputSchema: z.object({ id: z.string() }),
    execute({ id }) {
      say("tool runs", `${id} is refunded`);
      return "Done.";
    },
  },
};

/** Its third call has an order id that it made up. */
const CALLS = [
  () => ["get_customer", { id: "C-7" }],
  ({ email }) => ["send_mail", { to: email }],
  () => ["refund", { id: "ORD-99" }],
  ({ order }) => ["refund", { id: order }],
];

export const model = scriptedModel((messages) => {
  const results = messages.filter(({ role }) => role === "tool");
  const views = results.map(({ content }) => content[0].output.value);
  const last = views.at(-1);
  if (last?.error) say("refused", last.error.split("\n")[1]);
  if (views.length === 1) say("model sees", JSON.stringify(last.display));
  if (views.length === CALLS.length) return { text: "The order is refunded." };

  const [name, args] = CALLS[views.length](views[0]?.display);
  say("model calls", `${name} ${JSON.stringify(args)}`);
  return { name, args };
});
