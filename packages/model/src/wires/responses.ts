// OpenAI's Responses.
import { refusalIn } from "../coding-agents.js";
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
import { OPENAI_SETTINGS } from "./openai-settings.js";
import { streamOfResponses, wholeOfResponses } from "./responses-answer.js";
import { CALL_FORMS, formOf, fullNameOf, nameOfCall } from "./responses-calls.js";

const SETTINGS = [
  ...OPENAI_SETTINGS,
  ...[
    "instructions",
    "input",
    "text",
    "include",
    "truncation",
    "conversation",
    "context_management",
    "max_output_tokens",
    "max_tool_calls",
  ],
];
/** Reasoning, and what the provider's own tools did. */
const PASSES =
  /^(?:reasoning|compaction|item_reference|program(?:_output)?|mcp_(?:call|list_tools|approval_request)|(?:web_search|file_search|code_interpreter|image_generation)_call)$/;
const ATTACHMENTS: readonly unknown[] = ["input_image", "input_audio", "input_file"];

export const responses: Wire = {
  placesIn(body, media) {
    if (body.background === true) {
      throw new RefusedRequest(
        400,
        "An answer that is fetched later cannot be guarded. Leave out `background`.",
      );
    }
    const items = Array.isArray(body.input) ? withRefusedCalls(listAt(body, "input")) : [];
    if (items.length > 0) body.input = items.map(({ item }) => item);
    const form = objectAt(objectAt(body, "text"), "format");
    const reference = items.find(
      ({ item }) => (item.type ?? (item.role ? "message" : "item_reference")) === "item_reference",
    );
    const kept = body.previous_response_id ?? body.conversation ?? reference?.item;
    // Tools may be offered in the history too, as the result of a search for them.
    const holders = [body, ...items.map(({ item }) => item).filter(offersTools)];
    return {
      offers: [
        ...holders.flatMap((holder) => offersIn(holder)),
        ...(form ? [{ holder: form, schemaKey: "schema" }] : []),
      ],
      system: valueAt(body, "instructions", "app"),
      messages: Array.isArray(body.input)
        ? items.map(({ item, isReason }) => messageOf(item, media, isReason))
        : [{ isAssistant: false, parts: valueAt(body, "input", "user") }],
      rest: restOf(body, SETTINGS),
      keptHistory: kept === undefined || kept === null ? undefined : JSON.stringify(kept),
    };
  },

  addNote(body, note) {
    body.instructions = body.instructions ? `${body.instructions}\n\n${note}` : note;
  },

  addOwed(body, owedAfter) {
    const owed = owedAfter(String(body.previous_response_id));
    if (owed.length === 0) return;
    const { input } = body;
    const items =
      typeof input === "string" ? [{ role: "user", content: input }] : listAt(body, "input");
    body.input = [...owed, ...items];
  },
  whole: wholeOfResponses,
  stream: streamOfResponses,
};

const offersTools = ({ type, tools }: Json): boolean =>
  Array.isArray(tools) && !PASSES.test(String(type));

/** `parent` has the namespace `holder`, which may not be left empty. */
function offersIn(holder: Json, parent?: Json): Offer[] {
  const namespace = parent && textAt(holder, "name");
  function withdraw(tool: Json): void {
    withdrawFrom(holder, tool);
    if (parent && listAt(holder, "tools").length === 0) withdrawFrom(parent, holder);
  }
  return listAt(holder, "tools").flatMap((tool) => {
    if (tool.type === "namespace") {
      return [{ holder: tool, schemaKey: "parameters" }, ...offersIn(tool, holder)];
    }
    const name = fullNameOf(namespace, textAt(tool, "name")) ?? textAt(tool, "type");
    return [{ name, holder: tool, schemaKey: "parameters", withdraw: () => withdraw(tool) }];
  });
}

/** The model gets its own refused call back, with the reason as its result. */
function withRefusedCalls(items: readonly Json[]): { item: Json; isReason?: boolean }[] {
  const outputs = new Map<unknown, Json>();
  return items.map((item) => {
    const { call_id: id } = item;
    const refusal = refusalIn(item.name, item.arguments);
    if (!refusal) {
      const output = outputs.get(id);
      return output ? { item: output, isReason: true } : { item };
    }
    outputs.set(id, { type: `${refusal.call.type}_output`, call_id: id, output: refusal.reason });
    return { item: { ...refusal.call, call_id: id } };
  });
}

function messageOf(item: Json, media: boolean, isReason = false): Message {
  const type = String(item.type ?? "message");
  const form = formOf(item);
  if (form) {
    const call = callAt(
      item,
      form.key,
      item.call_id ?? item.id,
      nameOfCall(item),
      form.key === "arguments",
    );
    return { isAssistant: true, parts: [call, ...restOf(item, [form.key, "name", "namespace"])] };
  }
  if (CALL_FORMS.has(type.replace(/_output$/, ""))) {
    const output = isReason ? valueAt(item, "output") : outputOf(item, media);
    return {
      isAssistant: false,
      parts: [...output, ...restOf(item, ["output", "name", "namespace"])],
    };
  }
  if (PASSES.test(type)) return { isAssistant: true, parts: [] };
  if (type !== "message")
    return { isAssistant: false, parts: restOf(item, offersTools(item) ? ["tools"] : []) };
  const voice = voiceOf(item.role);
  const content = contentAt(item, "content", voice, (block) =>
    ATTACHMENTS.includes(block.type) ? [] : textBlock(block, voice, ["annotations", "logprobs"]),
  );
  return {
    isAssistant: item.role === "assistant",
    parts: [...content, ...restOf(item, ["content"])],
  };
}

function outputOf(item: Json, media: boolean): Part[] {
  const call = { id: item.call_id ?? item.id, isError: item.status === "failed" };
  const form = { textType: "input_text", media };
  if (item.type === "computer_call_output") {
    if (media) return [];
    throw new RefusedRequest(
      400,
      "Nothing can be hidden in a screenshot. To send it as it is, set `media: true`.",
    );
  }
  if (item.type !== "shell_call_output") return resultAt(item, "output", call, form);
  return listAt(item, "output").flatMap((run) => [
    ...["stdout", "stderr"].flatMap((key) => (run[key] ? resultAt(run, key, call, form) : [])),
    ...restOf(run, ["stdout", "stderr", "outcome"]),
  ]);
}
