// From a conversation's evidence to a receipt. The agent is scripted: its first try has an invented id.
import { defineContract } from "@factgate/contract-dsl";
import { createConversation } from "@factgate/conversation";
import { bindRequest, judgeOutput, settleRun } from "@factgate/receipt";
import * as z from "zod";

const Refund = z.object({ order_id: z.string(), amount: z.number().positive() });
const binding = bindRequest(
  {
    instruction: "Refund my last order.",
    output_schema: { name: "refund", schema: Refund, rewrite: true },
  },
  { seen_in: { order_id: { schema: "orders.get", fact: "id" }, amount: "orders.get" } },
);

const conversation = createConversation({
  contracts: [defineContract({ schema: "orders.get", include: ["id", "total"] })],
});
const getOrder = conversation.wrap("orders.get", () => ({
  id: "ORD-12",
  total: 1250.5,
  card: "4242",
}));
const { display: order } = await getOrder({ latest: true });
const evidence = conversation.evidence();

const guess = { order_id: "ORD-13", amount: order.total };
const refusal = await judgeOutput(binding, guess, [], undefined, { evidence });
for (const { path, message } of refusal.violations) console.log(`Refused ${path}: ${message}`);

const submitted = { order_id: order.id, amount: order.total };
const receipt = await settleRun(binding, { artifacts: [], submitted, evidence });
console.log(receipt.status, receipt.output);
for (const { path, source, at } of receipt.provenance)
  console.log(`${path} is from ${source} ${at}`);
