// OpenAI's Chat Completions.
import { type Json, objectAt, textAt } from "../json.js";
import { RefusedRequest } from "../refused-request.js";
import { withdrawFrom } from "../request/offers.js";
import {
  callAt,
  contentAt,
  listAt,
  type Message,
  type Part,
  restOf,
  textBlock,
  valueAt,
  voiceOf,
} from "../request/part.js";
import { resultAt } from "../request/result-part.js";
import type { Offer, Wire } from "../wire.js";
import { streamOfChat, wholeOfChat } from "./chat-completions-answer.js";
import { OPENAI_SETTINGS } from "./openai-settings.js";

const SETTINGS = [
  ...OPENAI_SETTINGS,
  ...["messages", "response_format", "n", "seed", "stop", "logit_bias", "modalities", "audio"],
  ...[
    "max_tokens",
    "max_completion_tokens",
    "frequency_penalty",
    "presence_penalty",
    "reasoning_effort",
    "verbosity",
  ],
];
const REASONING = ["reasoning", "reasoning_content", "reasoning_details", "extra_content"];
const ATTACHMENTS: readonly unknown[] = ["image_url", "input_audio", "file"];

export const chatCompletions: Wire = {
  placesIn(body, media) {
    const all = listAt(body, "messages");
    if (body.functions || all.some(({ role }) => role === "function")) {
      throw new RefusedRequest(400, "The old `functions` are not guarded. Use `tools`.");
    }
    const messages = all.map((message) => messageOf(message, media));
    const start = countSystem(all);
    const form = objectAt(objectAt(body, "response_format"), "json_schema");
    return {
      offers: [
        ...listAt(body, "tools").map((tool) => offerOf(body, tool)),
        ...(form ? [{ holder: form, schemaKey: "schema" }] : []),
      ],
      system: messages.slice(0, start).flatMap(({ parts }) => parts),
      messages: messages.slice(start),
      rest: restOf(body, SETTINGS),
    };
  },

  addNote(body, note) {
    const messages = listAt(body, "messages");
    const last = messages[countSystem(messages) - 1];
    if (!last) body.messages = [{ role: "system", content: note }, ...messages];
    else if (Array.isArray(last.content)) last.content.push({ type: "text", text: note });
    else last.content = `${last.content ?? ""}\n\n${note}`;
  },
  whole: wholeOfChat,
  stream: streamOfChat,
};

function countSystem(messages: readonly Json[]): number {
  const first = messages.findIndex(({ role }) => voiceOf(role) !== "app");
  return first === -1 ? messages.length : first;
}

function offerOf(body: Json, tool: Json): Offer {
  const holder = objectAt(tool, "function") ?? objectAt(tool, "custom") ?? tool;
  return {
    name: textAt(holder, "name"),
    holder,
    schemaKey: "parameters",
    withdraw: () => withdrawFrom(body, tool),
  };
}

function messageOf(message: Json, media: boolean): Message {
  const { role } = message;
  const rest = restOf(message, ["content", "name", "tool_calls", "audio", ...REASONING]);
  if (role === "tool") {
    const result = resultAt(
      message,
      "content",
      { id: message.tool_call_id },
      { textType: "text", media },
    );
    return { isAssistant: false, parts: [...result, ...rest] };
  }
  const voice = voiceOf(role);
  const content = contentAt(message, "content", voice, (block) =>
    ATTACHMENTS.includes(block.type) ? [] : textBlock(block, voice),
  );
  const calls = listAt(message, "tool_calls").flatMap(callOf);
  return {
    isAssistant: role === "assistant",
    parts: [...content, ...nameOf(message), ...calls, ...rest],
  };
}

/** A speaker's name may have no brackets. */
function nameOf(message: Json): Part[] {
  const write = (name: unknown): void => {
    message.name = String(name).replace(/[^\w-]/g, "_");
  };
  return valueAt(message, "name").map((part) => ({ ...part, write }));
}

function callOf(call: Json): Part[] {
  const [json, custom] = [objectAt(call, "function"), objectAt(call, "custom")];
  const rest = restOf(call, ["function", "custom", "index", ...REASONING]);
  if (json) return [callAt(json, "arguments", call.id, json.name, true), ...rest];
  return custom ? [callAt(custom, "input", call.id, custom.name), ...rest] : rest;
}
