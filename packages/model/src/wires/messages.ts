// Anthropic's Messages.
import { refusalIn } from "../coding-agents.js";
import { type Json, objectAt, textAt } from "../json.js";
import { withdrawFrom } from "../request/offers.js";
import {
  callAt,
  contentAt,
  listAt,
  type Part,
  restOf,
  textBlock,
  type Voice,
  valueAt,
  voiceOf,
} from "../request/part.js";
import { resultAt } from "../request/result-part.js";
import type { Wire } from "../wire.js";
import { streamOfMessages, wholeOfMessages } from "./messages-answer.js";

const SETTINGS = [
  "model",
  "system",
  "messages",
  "tools",
  "tool_choice",
  "metadata",
  "max_tokens",
  "temperature",
  "top_k",
  "top_p",
  "stop_sequences",
  "thinking",
  "output_config",
  "output_format",
  "context_management",
  "container",
  "mcp_servers",
  "service_tier",
  "speed",
  "inference_geo",
  "thread",
  "resumption",
  "fallbacks",
  "fallback_credit_token",
  "betas",
  "anthropic_version",
  "anthropic_beta",
];
/** Reasoning, files that the user attached, and what the provider's own tools did. */
const PASSES =
  /^(?:thinking|redacted_thinking|image|document|container_upload|compaction|mcp_tool_listing|\w+_tool_use|\w+_tool_result)$/;
/** Claude Code's first block, which the provider reads as a header. */
const BILLING_HEADER = /^x-anthropic-billing-header:(?: \w+=[\w.-]+;)+\s*$/;

export const messages: Wire = {
  placesIn(body, media) {
    const reasons = new Map<unknown, string>();
    const form =
      objectAt(objectAt(body, "output_config"), "format") ?? objectAt(body, "output_format");
    return {
      offers: [
        ...listAt(body, "tools").map((tool) => ({
          name: textAt(tool, "name"),
          holder: tool,
          schemaKey: "input_schema",
          withdraw: () => withdrawFrom(body, tool),
        })),
        ...(form ? [{ holder: form, schemaKey: "schema" }] : []),
      ],
      system: contentAt(body, "system", "app", (block) =>
        BILLING_HEADER.test(String(block.text)) ? [] : textBlock(block, "app"),
      ),
      messages: listAt(body, "messages").map((message) => {
        const voice = voiceOf(message.role);
        const content = contentAt(message, "content", voice, (block) =>
          partsOf(block, voice, media, reasons),
        );
        return {
          isAssistant: message.role === "assistant",
          parts: [...content, ...restOf(message, ["content"])],
        };
      }),
      rest: restOf(body, SETTINGS),
      keptHistory: textAt(objectAt(body, "thread"), "previous_message_id"),
    };
  },

  addNote(body, note) {
    if (Array.isArray(body.system)) body.system.push({ type: "text", text: note });
    else body.system = body.system ? `${body.system}\n\n${note}` : note;
  },
  whole: wholeOfMessages,
  stream: streamOfMessages,
};

/** `reasons` has why each refused call was refused, which is the result that the model gets for it. */
function partsOf(block: Json, voice: Voice, media: boolean, reasons: Map<unknown, string>): Part[] {
  if (block.type === "tool_use") {
    const refusal = refusalIn(block.name, block.input);
    if (refusal) reasons.set(block.id, refusal.reason);
    if (refusal) Object.assign(block, { name: refusal.call.name, input: refusal.call.input });
    return [
      callAt(block, "input", block.id, block.name),
      ...restOf(block, ["name", "input", "caller"]),
    ];
  }
  if (block.type === "tool_result") {
    const reason = reasons.get(block.tool_use_id);
    if (reason !== undefined)
      return valueAt(Object.assign(block, { content: reason, is_error: true }), "content");
    const call = { id: block.tool_use_id, isError: block.is_error };
    return [
      ...resultAt(block, "content", call, { textType: "text", media }),
      ...restOf(block, ["content"]),
    ];
  }
  // A citation quotes an attached file or the provider's own search.
  return PASSES.test(String(block.type))
    ? []
    : textBlock(block, voice, voice === "other" ? ["citations"] : []);
}
