import { generateText, jsonSchema, Output, readUIMessageStream, streamText } from "ai";
import { guardModel } from "../../../packages/adapters/dist/ai.js";
import { type Connect, jsonOrText, settingsFor, type Turn } from "./chat.js";

function outputOf({ text, image, isError }: Extract<Turn, { text: string }>) {
  if (image)
    return {
      type: "content",
      value: [
        { type: "text", text },
        { type: "image-data", data: image, mediaType: "image/png" },
      ],
    };
  const value = jsonOrText(text);
  const type = typeof value === "string" ? "text" : "json";
  return { type: isError ? `error-${type}` : type, value };
}

function messageOf(turn: Turn) {
  if ("user" in turn) return { role: "user", content: turn.user };
  if ("said" in turn) return { role: "assistant", content: turn.said };
  const { id, name, json } = "call" in turn ? turn.call : turn.resultOf;
  const call = { toolCallId: id, toolName: name };
  return "call" in turn
    ? { role: "assistant", content: [{ type: "tool-call", ...call, input: JSON.parse(json) }] }
    : { role: "tool", content: [{ type: "tool-result", ...call, output: outputOf(turn) }] };
}

/** A streamed text is read as a page would read it, from the stream of UI messages. */
async function streamed(request: Parameters<typeof streamText>[0], onCall?: () => void) {
  const errors: unknown[] = [];
  const result = streamText({ ...request, onError: ({ error }) => void errors.push(error) });
  let text = "";
  const stream = result.toUIMessageStream();
  for await (const { parts } of readUIMessageStream({
    stream,
    onError: (error) => errors.push(error),
  })) {
    text = parts.map((part) => (part.type === "text" ? part.text : "")).join("");
    if (parts.some(({ type }) => type.includes("tool"))) onCall?.();
  }
  request.abortSignal?.throwIfAborted();
  if (errors.length > 0) throw errors[0];
  return { ...(await result.steps)[0], text, toolCalls: await result.toolCalls };
}

export function aiClient(
  modelFor: (settings: object) => Parameters<typeof guardModel>[1],
): Connect {
  return (guard, options, isStreamed) => {
    const model = guardModel(guard, modelFor(settingsFor(options.fetch, options.baseURL)), options);
    return async ({ turns, system, tools = [], form, signal, onCall }) => {
      const request = {
        model,
        system,
        messages: turns.map(messageOf),
        tools: Object.fromEntries(
          tools.map(({ name, description, schema }) => [
            name,
            { description, inputSchema: jsonSchema(schema) },
          ]),
        ),
        output: form && Output.object({ schema: jsonSchema(form) }),
        abortSignal: signal,
        maxOutputTokens: 16,
        maxRetries: 0,
      };
      const step = await (isStreamed ? streamed(request, onCall) : generateText(request));
      return {
        text: step.text,
        calls: step.toolCalls.map(({ toolCallId, toolName, input }) => ({
          id: toolCallId,
          name: toolName,
          input,
        })),
        wantsTools: step.finishReason === "tool-calls",
        outputTokens: step.usage.outputTokens,
      };
    };
  };
}
