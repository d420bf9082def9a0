import type { Answerer } from "../answer/answerer.js";
import { TextStreams } from "../answer/text-streams.js";
import { type Json, objectAt, objectsIn } from "../json.js";
import type { AnswerStream } from "../wire.js";
import { CALL_FORMS } from "./responses-calls.js";
import { Items } from "./responses-items.js";
import { EventOrder } from "./responses-order.js";

export function wholeOfResponses(answer: Json, answerer: Answerer): Promise<Json> {
  return new Items(answerer).response(answer);
}

const ARGUMENT_EVENT =
  /^response\.(?:function_call_arguments|custom_tool_call_input|shell_call_command|apply_patch_call_\w+)\./;

export function streamOfResponses(answerer: Answerer): AnswerStream {
  const items = new Items(answerer);
  const texts = new TextStreams(answerer);
  /** By their items' ids: the calls that are not whole yet, and each text's latest event and all of it so far. */
  const held = new Map<unknown, Json>();
  const streamed = new Map<unknown, { event: Json; written: string; shown: string }>();
  const order = new EventOrder();

  function addText(event: Json): Json[] {
    const key = event.item_id;
    const [chunk, before] = [String(event.delta), streamed.get(key)];
    const delta = texts.write(key, chunk);
    streamed.set(key, {
      event,
      written: (before?.written ?? "") + chunk,
      shown: (before?.shown ?? "") + delta,
    });
    return delta === "" ? [] : [{ ...event, delta }];
  }

  function endText(key: unknown): Json[] {
    const text = streamed.get(key);
    if (!text) return [];
    streamed.delete(key);
    const delta = texts.end(key);
    items.noteStreamed(text.written, text.shown + delta);
    return delta === "" ? [] : [{ ...text.event, delta }];
  }

  async function endItem(event: Json, item: Json): Promise<Json[]> {
    if (!CALL_FORMS.has(item.type))
      return [...endText(item.id), { ...event, item: await items.item(item) }];
    held.delete(item.call_id ?? item.id);
    const given = await items.item(item);
    return [...eventsOf(given, event.output_index), { ...event, item: given }];
  }

  async function changed(event: Json): Promise<Json[]> {
    const [item, part, response] = ["item", "part", "response"].map((key) => objectAt(event, key));
    const type = String(event.type);
    if (ARGUMENT_EVENT.test(type)) return [];
    if (type === "response.output_text.delta") return addText(event);
    if (type === "response.output_text.done") {
      return [...endText(event.item_id), { ...event, text: items.text(String(event.text)) }];
    }
    if (type === "response.content_part.done" && part)
      return [...endText(event.item_id), { ...event, part: items.part(part) }];
    if (item) return changedItem(event, item);
    return response ? endResponse(event, response) : [event];
  }

  async function changedItem(event: Json, item: Json): Promise<Json[]> {
    if (event.type === "response.output_item.done") return endItem(event, item);
    if (!CALL_FORMS.has(item.type)) return [event];
    held.set(item.call_id ?? item.id, event);
    return [];
  }

  async function endResponse(event: Json, response: Json): Promise<Json[]> {
    const isOver = event.type === "response.completed" || event.type === "response.incomplete";
    // A call is given only by an answer that has ended well enough to say whether it is whole.
    const output = objectsIn(response.output).filter(
      (one) => isOver || !held.has(one.call_id ?? one.id),
    );
    if (isOver) held.clear();
    const rest = isOver ? [...streamed.keys()].flatMap(endText) : [];
    if (!Array.isArray(response.output)) return [...rest, event];
    return [...rest, { ...event, response: await items.response({ ...response, output }) }];
  }

  return {
    async take(event) {
      const events = order.release(await changed(event), held.values());
      const { sequence_number: number } = event;
      return typeof number === "number" ? order.number(events, number) : events;
    },
    holdsCall: () => held.size > 0,
  };
}

/** The events that lead up to a whole item. */
function eventsOf(item: Json, index: unknown): Json[] {
  const at = { item_id: item.id, output_index: index };
  const added = (empty: Json): Json => ({
    type: "response.output_item.added",
    output_index: index,
    item: { ...item, status: "in_progress", ...empty },
  });
  const [part] = objectsIn(item.content);
  if (part) {
    const inPart = [
      { type: "response.content_part.added", part: { ...part, text: "" } },
      { type: "response.output_text.delta", delta: part.text, logprobs: [] },
      { type: "response.output_text.done", text: part.text, logprobs: [] },
      { type: "response.content_part.done", part },
    ];
    return [
      added({ content: [] }),
      ...inPart.map((event) => ({ ...event, ...at, content_index: 0 })),
    ];
  }
  const { key, events } = CALL_FORMS.get(item.type) ?? {};
  if (!key || !events) return [added({})];
  return [
    added({ [key]: "" }),
    { type: `${events}.delta`, ...at, delta: item[key] },
    { type: `${events}.done`, ...at, name: item.name, [key]: item[key] },
  ];
}
