// The contracts and tools that every example in this folder uses.
import { fileURLToPath } from "node:url";
import { loadContracts } from "@factgate/contract-dsl";
import { z } from "zod";

const CUSTOMERS = [{ id: "C-7", name: "Ada", email: "ada@example.com", phone: "555-0100" }];

export const contracts = await loadContracts(fileURLToPath(new URL("contracts", import.meta.url)));

export const question = "Mail customer C-7 that the order has shipped.";

export const tools = {
  get_customer: {
    description: "Look a customer up.",
    inputSchema: z.object({ id: z.string() }),
    execute: ({ id }) => CUSTOMERS.find((customer) => customer.id === id),
  },
  send_mail: {
    description: "Send an e-mail.",
    inputSchema: z.object({ to: z.email(), body: z.string() }),
    execute({ to }) {
      console.log("The mail went to:", to);
      return `Delivered to ${to}`;
    },
  },
};
