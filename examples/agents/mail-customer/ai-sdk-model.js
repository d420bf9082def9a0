// A scripted model for the AI SDK.
import { simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";

/** A model whose turns come from `nextTurn(prompt)`: `{ name, args }` for a call, or `{ text }`. */
export function scriptedModel(nextTurn) {
  return new MockLanguageModelV3({
    doGenerate: async ({ prompt }) => {
      const part = partOf(nextTurn(prompt));
      return { content: [part], ...endingOf(part), warnings: [] };
    },
    doStream: async ({ prompt }) => {
      const part = partOf(nextTurn(prompt));
      const chunks = [...chunksOf(part), { type: "finish", ...endingOf(part) }];
      return { stream: simulateReadableStream({ chunks }) };
    },
  });
}

function partOf({ name, args, text }) {
  if (!name) return { type: "text", text };
  const toolCallId = crypto.randomUUID();
  return { type: "tool-call", toolCallId, toolName: name, input: JSON.stringify(args) };
}

const endingOf = ({ type }) => ({
  finishReason: { unified: type === "text" ? "stop" : "tool-calls" },
  usage: { inputTokens: {}, outputTokens: {} },
});

/** Text comes three characters at a time, so that a handle is split. */
function chunksOf(part) {
  if (part.type !== "text") return [part];
  const deltas = part.text
    .match(/.{1,3}/gs)
    .map((delta) => ({ type: "text-delta", id: "t", delta }));
  return [{ type: "text-start", id: "t" }, ...deltas, { type: "text-end", id: "t" }];
}
