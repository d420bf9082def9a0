import type { Conversation } from "@factgate/conversation";
import { isObject } from "@factgate/path/internal";
import { type Json, objectAt, textAt } from "../json.js";
import { RefusedRequest } from "../refused-request.js";
import { toolIdOf } from "../tool-id.js";
import type { Offer } from "../wire.js";
import type { Part } from "./part.js";

/** Keywords whose texts are no data. */
const STRUCTURE = new Set([
  "type",
  "required",
  "format",
  "pattern",
  "$ref",
  "$schema",
  "$id",
  "propertyOrdering",
]);

const OFFER_SETTINGS = new Set([
  "type",
  "name",
  "cache_control",
  "allowed_callers",
  "providerOptions",
]);

/** Withdraws what the policy denies, and lets the rest take handles. Gives the places of their texts. */
export async function prepareOffers(
  conversation: Conversation,
  offers: readonly Offer[],
): Promise<Part[]> {
  const idOf = ({ name }: Offer): string => toolIdOf(name ?? "").id;
  const isOurs = ({ name }: Offer): boolean => name !== undefined && !conversation.isClaimed(name);
  const tools = offers
    .filter(isOurs)
    .map((one) => ({ id: idOf(one), inputSchema: one.holder[one.schemaKey] }));
  const withheld = conversation.hasRules ? conversation.review(tools) : [];
  const slip = withheld.find(({ rule }) => rule !== "denied");
  if (slip) throw new RefusedRequest(400, slip.message);

  const parts: Part[] = [];
  for (const offer of offers) {
    if (isOurs(offer) && withheld.some(({ id }) => id === idOf(offer))) {
      offer.withdraw?.();
      continue;
    }
    await loosen(conversation, isOurs(offer) ? idOf(offer) : "", offer);
    parts.push(textsOf(offer));
  }
  return parts;
}

async function loosen(
  conversation: Conversation,
  id: string,
  { holder, schemaKey }: Offer,
): Promise<void> {
  const inputSchema = objectAt(holder, schemaKey);
  if (!inputSchema) return;
  const description = textAt(holder, "description");
  const offered = await conversation.offer(id, { inputSchema, description }, { anywhere: true });
  holder[schemaKey] = offered.inputSchema;
  if (id !== "" && offered.description !== description) holder.description = offered.description;
}

function textsOf({ holder, schemaKey }: Offer): Part {
  // A tool that the provider runs has no schema, and its other fields are its settings.
  const keys = Object.keys(holder).filter((key) =>
    schemaKey in holder ? !OFFER_SETTINGS.has(key) : key === "description",
  );
  function mapAll(change: (text: string) => unknown): Json {
    return Object.fromEntries(keys.map((key) => [key, mapTexts(holder[key], change)]));
  }
  const value: string[] = [];
  mapAll((text) => value.push(text));
  function write(written: unknown): void {
    const texts = [written].flat().values();
    Object.assign(
      holder,
      mapAll(() => texts.next().value),
    );
  }
  return { kind: "other", value, write };
}

function mapTexts(value: unknown, change: (text: string) => unknown, isStructure = false): unknown {
  if (typeof value === "string") return isStructure ? value : change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, isStructure));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, mapTexts(inner, change, STRUCTURE.has(key))]),
  );
}

/** Takes a tool out of a list. Providers refuse an empty list, and a choice among none. */
export function withdrawFrom(holder: Json, tool: Json): void {
  const others = [holder.tools].flat().filter((one) => one !== tool);
  holder.tools = others;
  const name = JSON.stringify(tool.name ?? objectAt(tool, "function")?.name ?? null);
  for (const key of ["tool_choice", "toolChoice"]) {
    if (JSON.stringify(holder[key] ?? "").includes(`:${name}`)) delete holder[key];
  }
  if (others.length > 0 || holder.type !== undefined) return;
  for (const key of ["tools", "tool_choice", "toolChoice", "parallel_tool_calls"])
    delete holder[key];
}
