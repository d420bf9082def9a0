import OpenAI from "openai";
import { guardFetch } from "../../../packages/model/dist/index.js";
import { type Connect, jsonOrText, settingsFor, type Turn } from "./chat.js";

const openaiFor = (fetch: typeof globalThis.fetch, baseURL?: string) =>
  new OpenAI({ ...settingsFor(fetch, baseURL), organization: null, project: null });
const urlOf = (image: string) => `data:image/png;base64,${image}`;

function messageOf(turn: Turn) {
  if ("user" in turn) return { role: "user", content: turn.user };
  if ("said" in turn) return { role: "assistant", content: turn.said };
  if ("call" in turn) {
    const { id, name, json } = turn.call;
    return {
      role: "assistant",
      tool_calls: [{ id, type: "function", function: { name, arguments: json } }],
    };
  }
  const { resultOf, text, image } = turn;
  const content = image
    ? [
        { type: "text", text },
        { type: "image_url", image_url: { url: urlOf(image) } },
      ]
    : text;
  return { role: "tool", tool_call_id: resultOf.id, content };
}

export const chatClient: Connect = (guard, options, isStreamed) => {
  const { completions } = openaiFor(guardFetch(guard, options), options.baseURL).chat;
  return async ({ turns, system, tools, form, signal, onCall }) => {
    const body = {
      model: "m",
      max_tokens: 16,
      messages: [...(system ? [{ role: "system", content: system }] : []), ...turns.map(messageOf)],
      tools: tools?.map(({ schema, ...tool }) => ({
        type: "function",
        function: { ...tool, parameters: schema },
      })),
      response_format: form && {
        type: "json_schema",
        json_schema: { name: "form", strict: true, schema: form },
      },
    };
    const { choices, usage } = await (isStreamed
      ? completions
          .stream({ ...body, stream_options: { include_usage: true } }, { signal })
          .on("tool_calls.function.arguments.delta", () => onCall?.())
          .finalChatCompletion()
      : completions.create(body, { signal }));
    const [{ message, finish_reason: reason }] = choices;
    return {
      text: message.content ?? "",
      calls: (message.tool_calls ?? []).map(({ id, function: call }) => ({
        id,
        name: call.name,
        input: jsonOrText(call.arguments),
      })),
      wantsTools: reason === "tool_calls",
      outputTokens: usage?.completion_tokens,
    };
  };
};

function itemOf(turn: Turn) {
  if ("user" in turn) return { role: "user", content: turn.user };
  if ("said" in turn)
    return {
      type: "message",
      role: "assistant",
      content: [{ type: "output_text", text: turn.said }],
    };
  if ("call" in turn) {
    const { id, name, json } = turn.call;
    return { type: "function_call", call_id: id, name, arguments: json };
  }
  const { resultOf, text, image } = turn;
  const output = image
    ? [
        { type: "input_text", text },
        { type: "input_image", image_url: urlOf(image) },
      ]
    : text;
  return { type: "function_call_output", call_id: resultOf.id, output };
}

export const responsesClient: Connect = (guard, options, isStreamed) => {
  const { responses } = openaiFor(guardFetch(guard, options), options.baseURL);
  return async ({ turns, system, tools, form, signal, onCall }) => {
    const body = {
      model: "m",
      max_output_tokens: 16,
      instructions: system,
      input: turns.map(itemOf),
      tools: tools?.map(({ schema, ...tool }) => ({
        type: "function",
        ...tool,
        parameters: schema,
      })),
      text: form && { format: { type: "json_schema", name: "form", strict: true, schema: form } },
    };
    const deltas: string[] = [];
    const { output, usage } = await (isStreamed
      ? responses
          .stream(body, { signal })
          .on("response.output_text.delta", ({ delta }) => deltas.push(delta))
          .on("response.function_call_arguments.delta", () => onCall?.())
          .finalResponse()
      : responses.create(body, { signal }));
    const text = output
      .flatMap((item) => (item.type === "message" ? item.content : []))
      .map((part) => part.text)
      .join("");
    if (isStreamed && deltas.join("") !== text) throw new Error("The copies of a text differ.");
    const calls = output
      .filter(({ type }) => type === "function_call")
      .map((call) => ({ id: call.call_id, name: call.name, input: jsonOrText(call.arguments) }));
    return { text, calls, wantsTools: calls.length > 0, outputTokens: usage?.output_tokens };
  };
};
