// Every way to a model, through its real SDK.
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { aiClient } from "./ai.js";
import { messagesClient } from "./anthropic.js";
import type { Connect } from "./chat.js";
import { chatClient, responsesClient } from "./openai.js";
import { scriptedProvider } from "./provider.js";

const CLIENTS: Record<string, Connect> = {
  "Chat Completions": chatClient,
  Responses: responsesClient,
  Messages: messagesClient,
  "the AI SDK on Chat Completions": aiClient((settings) => createOpenAI(settings).chat("m")),
  "the AI SDK on Responses": aiClient((settings) => createOpenAI(settings).responses("m")),
  "the AI SDK on Messages": aiClient((settings) => createAnthropic(settings)("claude-sonnet-4-5")),
};

export const WIRES = Object.entries(CLIENTS).flatMap(([wire, connect]) =>
  [false, true].map((isStreamed) => ({
    name: `${wire}, ${isStreamed ? "streamed" : "whole"}`,
    isStreamed,
    /** A client before a scripted provider, unless the options name another. */
    open(guard: Parameters<Connect>[0] = {}, options: Parameters<Connect>[1] = {}) {
      const provider = scriptedProvider();
      const ask = connect(guard, { fetch: provider.fetch, ...options }, isStreamed);
      return { provider, sent: provider.sent, ask };
    },
  })),
);
