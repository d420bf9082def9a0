import { createRequire } from "node:module";
import { parseContract } from "@factgate/contract-dsl";

/** Through JSON text, so that objects have the shapes that a parser gives them. */
const parsed = (value) => JSON.parse(JSON.stringify(value));
const events = createRequire(import.meta.url)("@octokit/webhooks-examples");

export const webhooks = parsed(events.flatMap(({ examples }) => examples));
export const pullRequest = webhooks.find(
  ({ action, pull_request }) => action === "opened" && pull_request,
);

export const contractOf = (yaml) => parseContract(`---\ntype: contract\n${yaml}\n---\n`, "bench");

/** An order of about 200 bytes a line. */
export function order(lines) {
  const line = (_, index) => ({
    sku: `SKU-${index}`,
    quantity: 1 + (index % 4),
    state: index % 3 === 0 ? "short" : "packed",
    price: { amount: 1250 + index, currency: "EUR" },
    extras: {
      bin: `B-${index % 40}`,
      note: "Handle with care",
      pickerPhone: "010-0000-0000",
      flags: ["fragile"],
    },
  });
  const customer = {
    tier: "gold",
    name: "Example",
    email: "someone@example.com",
    region: { code: "EU" },
  };
  return parsed({
    schema: "order",
    id: "O-1",
    status: "held",
    customer,
    lines: Array.from({ length: lines }, line),
  });
}
