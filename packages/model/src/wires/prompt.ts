// The AI SDK's prompt, as its language models of versions 3 and 4 take it.
import { isObject, stringifyExact } from "@factgate/path/internal";
import { type Json, objectAt, textAt } from "../json.js";
import { withdrawFrom } from "../request/offers.js";
import {
  callAt,
  contentAt,
  listAt,
  type Part,
  parsedOrNot,
  restOf,
  textBlock,
  type Voice,
  valueAt,
  voiceOf,
} from "../request/part.js";
import { resultAt } from "../request/result-part.js";
import type { Wire } from "../wire.js";
import { streamOfPrompt, wholeOfPrompt } from "./prompt-answer.js";

const SETTINGS = [
  "prompt",
  "tools",
  "toolChoice",
  "responseFormat",
  "providerOptions",
  "headers",
  "abortSignal",
  "seed",
  "stopSequences",
  "maxOutputTokens",
  "temperature",
  "topP",
  "topK",
  "presencePenalty",
  "frequencyPenalty",
  "reasoning",
];
const PROVIDER_SETTINGS = [
  "metadata",
  "promptCacheKey",
  "previousResponseId",
  "conversation",
  "cacheControl",
  "thinking",
  "thinkingConfig",
  "reasoningEffort",
  "reasoningSummary",
  "effort",
  "textVerbosity",
  "include",
  "serviceTier",
  "mcpServers",
  "container",
  "contextManagement",
  "cachedContent",
];
const PASSES: readonly unknown[] = ["reasoning", "reasoning-file", "file"];
const IN_PART = ["providerOptions", "toolCallId", "toolName", "approvalId"];
const BARE_HANDLE = /"[^"\\]*(?:\\.[^"\\]*)*"|(\[\w+~\w{6}\])/g;

export const prompt: Wire = {
  placesIn(body, media) {
    const all = listAt(body, "prompt");
    const start = countSystem(all);
    const form = objectAt(body, "responseFormat");
    const providers = Object.values(objectAt(body, "providerOptions") ?? {}).filter(isObject);
    const kept = providers.flatMap((one) => one.previousResponseId ?? one.conversation ?? []);
    return {
      offers: [
        ...listAt(body, "tools").map((tool) => ({
          name: textAt(tool, "name"),
          holder: tool,
          schemaKey: "inputSchema",
          withdraw: () => withdrawFrom(body, tool),
        })),
        ...(form ? [{ holder: form, schemaKey: "schema" }] : []),
      ],
      system: all.slice(0, start).flatMap((message) => valueAt(message, "content", "app")),
      messages: all.slice(start).map((message) => {
        const { role } = message;
        const parts = contentAt(message, "content", voiceOf(role), (part) =>
          partsOf(part, voiceOf(role), role === "tool", media),
        );
        return { isAssistant: role === "assistant", parts };
      }),
      rest: [
        ...restOf(body, SETTINGS),
        ...providers.flatMap((one) => restOf(one, PROVIDER_SETTINGS)),
      ],
      keptHistory: kept.length > 0 ? JSON.stringify(kept) : undefined,
    };
  },

  addNote(body, note) {
    const messages = listAt(body, "prompt");
    const last = messages[countSystem(messages) - 1];
    if (last) last.content = `${last.content}\n\n${note}`;
    else body.prompt = [{ role: "system", content: note }, ...messages];
  },
  whole: wholeOfPrompt,
  stream: streamOfPrompt,
};

function countSystem(messages: readonly Json[]): number {
  const first = messages.findIndex(({ role }) => role !== "system");
  return first === -1 ? messages.length : first;
}

/** A result in the assistant's own message is that of a tool which the provider ran. */
function partsOf(part: Json, voice: Voice, isFromTool: boolean, media: boolean): Part[] {
  if (PASSES.includes(part.type) || part.providerExecuted === true) return [];
  if (part.type === "tool-call") return [callAt(part, "input", part.toolCallId, part.toolName)];
  if (part.type === "tool-result") return isFromTool ? outputOf(part, media) : [];
  return textBlock(part, voice, IN_PART);
}

function outputOf(part: Json, media: boolean): Part[] {
  const output = objectAt(part, "output") ?? {};
  const type = String(output.type);
  const call = { id: part.toolCallId, isError: type.startsWith("error") };
  if (type === "execution-denied") return restOf(output, IN_PART);
  if (!type.endsWith("json")) return resultAt(output, "value", call, { textType: "text", media });

  function write(written: unknown): void {
    const [text] = [written].flat().map(String);
    // A handle in place of a number has no quotes.
    const value = parsedOrNot(
      text?.replace(BARE_HANDLE, (token, bare) => (bare ? `"${token}"` : token)),
    );
    Object.assign(
      output,
      value === undefined ? { type: type.replace("json", "text"), value: text } : { value },
    );
  }
  return [
    {
      kind: "result",
      ...call,
      id: String(call.id),
      value: [stringifyExact(output.value ?? null)],
      write,
    },
  ];
}
