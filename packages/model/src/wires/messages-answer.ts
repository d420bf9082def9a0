import { stringifyExact } from "@factgate/path/internal";
import type { Answerer } from "../answer/answerer.js";
import { TextStreams } from "../answer/text-streams.js";
import { REFUSED_TOOL } from "../coding-agents.js";
import { type Json, objectAt, objectsIn, textAt } from "../json.js";
import { parsedOrNot } from "../request/part.js";
import type { AnswerStream } from "../wire.js";

export async function wholeOfMessages(answer: Json, answerer: Answerer): Promise<Json> {
  const written = objectsIn(answer.content);
  if (written.length === 0) return answer;
  const content: Json[] = [];
  for (const block of written) {
    const isCutOff = answer.stop_reason === "max_tokens" && block === written.at(-1);
    if (block.type === "tool_use" && !isCutOff) content.push(await admitted(block, answerer));
    else if (block.type === "text")
      content.push({ ...block, text: answerer.reveal(String(block.text)) });
    else content.push(block);
  }
  const hasCall = content.some(({ type }) => type === "tool_use");
  return { ...answer, content, stop_reason: stopReasonOf(answer.stop_reason, hasCall) };
}

/** The block that the agent gets for a call. */
async function admitted(block: Json, answerer: Answerer): Promise<Json> {
  const { id, name, input } = block;
  const verdict = await answerer.admit({ id, name, input });
  const reason = verdict.refusal;
  if (verdict.refusal === undefined) return { ...block, input: verdict.input };
  if (!answerer.wantsStandIn) return { type: "text", text: `${reason}\n` };
  return { ...block, name: REFUSED_TOOL, input: { reason, call: { name, input } } };
}

function stopReasonOf(reason: unknown, hasCall: boolean): unknown {
  return reason === "tool_use" && !hasCall ? "end_turn" : reason;
}

export function streamOfMessages(answerer: Answerer): AnswerStream {
  const texts = new TextStreams(answerer);
  /** By the index of its block, all the events of a call so far. */
  const held = new Map<unknown, Json[]>();
  let hasCall = false;

  function start(event: Json, block: Json): Json[] {
    if (block.type === "tool_use") {
      held.set(event.index, [event]);
      return [];
    }
    const text = block.type === "text" ? textAt(block, "text") : undefined;
    return text
      ? [{ ...event, content_block: { ...block, text: texts.write(event.index, text) } }]
      : [event];
  }

  function add(event: Json, delta: Json): Json[] {
    if (held.get(event.index)?.push(event)) return [];
    if (delta.type !== "text_delta") return [event];
    return textDelta(event.index, texts.write(event.index, String(delta.text)));
  }

  async function stop(event: Json): Promise<Json[]> {
    const { index } = event;
    const events = held.get(index);
    if (!events) return [...textDelta(index, texts.end(index)), event];
    held.delete(index);
    const block = objectAt(events[0], "content_block");
    const json = events.map((one) => textAt(objectAt(one, "delta"), "partial_json") ?? "").join("");
    const input = json === "" ? block?.input : parsedOrNot(json);
    const given = input === undefined ? undefined : await admitted({ ...block, input }, answerer);
    hasCall ||= given?.type !== "text";
    return [...(given ? eventsOf(index, given) : events), event];
  }

  return {
    async take(event) {
      const delta = objectAt(event, "delta") ?? {};
      switch (event.type) {
        case "message_start": {
          const message = await wholeOfMessages(objectAt(event, "message") ?? {}, answerer);
          hasCall = objectsIn(message.content).some(({ type }) => type === "tool_use");
          return [{ ...event, message }];
        }
        case "content_block_start":
          return start(event, objectAt(event, "content_block") ?? {});
        case "content_block_delta":
          return add(event, delta);
        case "content_block_stop":
          return stop(event);
        case "message_delta": {
          // A call that the limit on tokens cut off may have no end of its own.
          const cutOff = delta.stop_reason === "max_tokens" ? [...held.keys()] : [];
          const events = await Promise.all(
            cutOff.map((index) => stop({ type: "content_block_stop", index })),
          );
          const stopReason = stopReasonOf(delta.stop_reason, hasCall);
          return [...events.flat(), { ...event, delta: { ...delta, stop_reason: stopReason } }];
        }
        default:
          return [event];
      }
    },
    holdsCall: () => held.size > 0,
  };
}

function textDelta(index: unknown, text: string): Json[] {
  return text === ""
    ? []
    : [{ type: "content_block_delta", index, delta: { type: "text_delta", text } }];
}

function eventsOf(index: unknown, block: Json): Json[] {
  const start = (empty: Json) => ({
    type: "content_block_start",
    index,
    content_block: { ...block, ...empty },
  });
  if (block.type === "text") return [start({ text: "" }), ...textDelta(index, String(block.text))];
  const delta = { type: "input_json_delta", partial_json: stringifyExact(block.input) };
  return [start({ input: {} }), { type: "content_block_delta", index, delta }];
}
