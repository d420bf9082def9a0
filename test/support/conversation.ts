import { createConversation } from "../../packages/conversation/src/index.js";
import { contract } from "./contract.js";

/** Contracts by schema id, for a job that looks a customer up and mails them. */
export const SHOP = {
  "crm.get":
    "include: [id, {source: email, hide: true}, {source: pin, hide: true}, {source: address, hide: true}]",
  "ticket.get": "include: [body]",
  "mail.send": `text: true
arguments:
  to: {accepts: email, seen_in: [user, {schema: crm.get, fact: email}]}
  body: {accepts: [email, pin]}
  extra: {accepts: any}`,
};

export const converse = (contracts, options = {}) =>
  createConversation({
    contracts: Object.entries(contracts).map(([id, yaml]) =>
      contract(`schema: ${id}\n${yaml}`, id),
    ),
    ...options,
  });

export const handlesIn = (value) => JSON.stringify(value).match(/\[\w+~[a-z\d]{6}\]/g) ?? [];
