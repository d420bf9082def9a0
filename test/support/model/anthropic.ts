import Anthropic from "@anthropic-ai/sdk";
import { guardFetch } from "../../../packages/model/dist/index.js";
import { type Connect, settingsFor, type Turn } from "./chat.js";

function messageOf(turn: Turn) {
  if ("user" in turn) return { role: "user", content: turn.user };
  if ("said" in turn) return { role: "assistant", content: turn.said };
  if ("call" in turn) {
    const { id, name, json } = turn.call;
    return {
      role: "assistant",
      content: [{ type: "tool_use", id, name, input: JSON.parse(json) }],
    };
  }
  const { resultOf, text, image, isError } = turn;
  const source = { type: "base64", media_type: "image/png", data: image };
  const content = image
    ? [
        { type: "text", text },
        { type: "image", source },
      ]
    : text;
  return {
    role: "user",
    content: [{ type: "tool_result", tool_use_id: resultOf.id, content, is_error: isError }],
  };
}

export const messagesClient: Connect = (guard, options, isStreamed) => {
  const settings = settingsFor(guardFetch(guard, options), options.baseURL);
  const { messages } = new Anthropic({
    ...settings,
    authToken: null,
    baseURL: new URL(settings.baseURL).origin,
  });
  return async ({ turns, system, tools, form, signal, onCall }) => {
    const body = {
      model: "m",
      max_tokens: 16,
      system,
      messages: turns.map(messageOf),
      tools: tools?.map(({ schema, ...tool }) => ({ ...tool, input_schema: schema })),
      output_config: form && { format: { type: "json_schema", schema: form } },
    };
    const {
      content,
      stop_reason: reason,
      usage,
    } = await (isStreamed
      ? messages
          .stream(body, { signal })
          .on("inputJson", () => onCall?.())
          .finalMessage()
      : messages.create(body, { signal }));
    return {
      text: content.map((block) => block.text ?? "").join(""),
      calls: content
        .filter(({ type }) => type === "tool_use")
        .map(({ id, name, input }) => ({ id, name, input })),
      wantsTools: reason === "tool_use",
      outputTokens: usage.output_tokens,
    };
  };
};
