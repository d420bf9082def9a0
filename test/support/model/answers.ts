// One answer of a model, as each protocol writes it whole and as events.
type Json = Record<string, unknown>;

export interface Call {
  readonly id: string;
  readonly name: string;
  readonly json: string;
}

export interface Answer {
  readonly text?: string;
  readonly calls?: readonly Call[];
  /** The limit on tokens ended it. */
  readonly isCutOff?: boolean;
}

export interface Protocol {
  readonly whole: (answer: Answer) => string;
  readonly events: (answer: Answer, split: (text: string) => string[]) => (Json | "[DONE]")[];
  /** The event by which a stream fails. */
  readonly failure: Json;
}

const OVERLOADED = { type: "overloaded_error", code: "server_error", message: "Overloaded" };

const CHAT = { id: "chatcmpl-1", created: 1, model: "m" };
const CHAT_USAGE = { prompt_tokens: 3, completion_tokens: 5, total_tokens: 8 };

function finishReasonOf({ calls, isCutOff }: Answer): string {
  if (isCutOff) return "length";
  return calls ? "tool_calls" : "stop";
}

export const chat: Protocol = {
  whole(answer) {
    const calls = answer.calls?.map(({ id, name, json }) => ({
      id,
      type: "function",
      function: { name, arguments: json },
    }));
    const message = { role: "assistant", content: answer.text ?? null, tool_calls: calls };
    const choices = [{ index: 0, message, finish_reason: finishReasonOf(answer) }];
    return JSON.stringify({ ...CHAT, choices, usage: CHAT_USAGE });
  },
  events(answer, split) {
    const chunk = (delta: Json, reason: string | null = null) => ({
      ...CHAT,
      choices: [{ index: 0, delta, finish_reason: reason }],
    });
    return [
      chunk({ role: "assistant" }),
      ...split(answer.text ?? "").map((content) => chunk({ content })),
      ...(answer.calls ?? []).flatMap(({ id, name, json }, index) => [
        chunk({ tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] }),
        ...split(json).map((piece) =>
          chunk({ tool_calls: [{ index, function: { arguments: piece } }] }),
        ),
      ]),
      chunk({}, finishReasonOf(answer)),
      { ...CHAT, choices: [], usage: CHAT_USAGE },
      "[DONE]",
    ];
  },
  failure: { error: OVERLOADED },
};

const outputText = (text: string) => ({ type: "output_text", text, annotations: [] });
const messageItem = (text: string) => ({
  type: "message",
  id: "msg_1",
  status: "completed",
  role: "assistant",
  content: [outputText(text)],
});
const callItem = ({ id, name, json }: Call, isCutOff = false) => ({
  type: "function_call",
  id: `fc_${id}`,
  call_id: id,
  name,
  arguments: json,
  status: isCutOff ? "incomplete" : "completed",
});

function responseOf({ text, calls = [], isCutOff }: Answer) {
  return {
    id: "resp_1",
    object: "response",
    created_at: 1,
    model: "m",
    status: isCutOff ? "incomplete" : "completed",
    incomplete_details: isCutOff ? { reason: "max_output_tokens" } : null,
    output: [
      ...(text ? [messageItem(text)] : []),
      ...calls.map((call) => callItem(call, isCutOff)),
    ],
    usage: { input_tokens: 3, output_tokens: 5 },
  };
}

export const responses: Protocol = {
  whole: (answer) => JSON.stringify(responseOf(answer)),
  events(answer, split) {
    const response = responseOf(answer);
    const inItems = response.output.flatMap((item, index) => {
      const at = { item_id: item.id, output_index: index };
      const text = answer.text ?? "";
      const isCall = "arguments" in item;
      const inner = isCall
        ? [
            ...split(item.arguments).map((delta) => ({
              type: "function_call_arguments.delta",
              delta,
            })),
            { type: "function_call_arguments.done", arguments: item.arguments },
          ]
        : [
            { type: "content_part.added", part: outputText("") },
            ...split(text).map((delta) => ({ type: "output_text.delta", delta })),
            { type: "output_text.done", text },
            { type: "content_part.done", part: outputText(text) },
          ].map((event) => ({ ...event, content_index: 0 }));
      const empty = {
        ...item,
        status: "in_progress",
        ...(isCall ? { arguments: "" } : { content: [] }),
      };
      return [
        { type: "output_item.added", output_index: index, item: empty },
        ...inner.map((event) => ({ ...event, ...at })),
        { type: "output_item.done", output_index: index, item },
      ];
    });
    return [
      { type: "created", response: { ...response, status: "in_progress", output: [] } },
      ...inItems,
      { type: response.status, response },
    ].map((event, at) => ({ ...event, type: `response.${event.type}`, sequence_number: at }));
  },
  failure: { type: "error", sequence_number: 99, error: OVERLOADED },
};

const MESSAGE = {
  id: "msg_1",
  type: "message",
  role: "assistant",
  model: "m",
  usage: { input_tokens: 3, output_tokens: 5 },
};

function stopReasonOf({ calls, isCutOff }: Answer): string {
  if (isCutOff) return "max_tokens";
  return calls ? "tool_use" : "end_turn";
}

export const messages: Protocol = {
  whole(answer) {
    // Written by hand, so that a long number keeps its digits.
    const blocks = [
      ...(answer.text ? [JSON.stringify({ type: "text", text: answer.text })] : []),
      ...(answer.calls ?? []).map(
        ({ id, name, json }) => `{"type":"tool_use","id":"${id}","name":"${name}","input":${json}}`,
      ),
    ];
    const head = JSON.stringify({ ...MESSAGE, stop_reason: stopReasonOf(answer) });
    return `${head.slice(0, -1)},"content":[${blocks}]}`;
  },
  events(answer, split) {
    const texts = (answer.text ? [answer.text] : []).map((whole) => ({
      start: { type: "text", text: "" },
      deltas: split(whole).map((text) => ({ type: "text_delta", text })),
    }));
    const calls = (answer.calls ?? []).map(({ id, name, json }) => ({
      start: { type: "tool_use", id, name, input: {} },
      deltas: split(json).map((piece) => ({ type: "input_json_delta", partial_json: piece })),
    }));
    return [
      { type: "message_start", message: { ...MESSAGE, content: [], stop_reason: null } },
      { type: "ping" },
      ...[...texts, ...calls].flatMap(({ start, deltas }, index) => [
        { type: "content_block_start", index, content_block: start },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      {
        type: "message_delta",
        delta: { stop_reason: stopReasonOf(answer) },
        usage: { output_tokens: 5 },
      },
      { type: "message_stop" },
    ];
  },
  failure: { type: "error", error: OVERLOADED },
};
