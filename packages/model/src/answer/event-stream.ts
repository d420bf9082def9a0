import { isObject, stringifyExact } from "@factgate/path/internal";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { Json } from "../json.js";
import { parsedOrNot } from "../request/part.js";
import type { AnswerStream } from "../wire.js";

export const BROKEN_OFF = "The provider's answer broke off inside a call.";

/** Server-sent events, each of which `answer` may change. Comments, and events that are no JSON, pass. */
export function changeEvents(
  body: ReadableStream<Uint8Array<ArrayBuffer>>,
  answer: AnswerStream,
): ReadableStream<Uint8Array> {
  const queue: (EventSourceMessage | string)[] = [];
  const parser = createParser({
    onEvent: (event) => queue.push(event),
    onComment: (comment) => queue.push(`: ${comment}\n\n`),
  });
  let hasFailed = false;

  async function textFor(message: EventSourceMessage): Promise<string> {
    const data = parsedOrNot(message.data);
    if (!isObject(data)) {
      const held = message.data === "[DONE]" && !hasFailed ? await answer.finish?.() : undefined;
      return (held ?? []).map((event) => print(changed(message, event))).join("") + print(message);
    }
    hasFailed ||= Boolean(data.error) || data.type === "error" || data.type === "response.failed";
    const events = await answer.take(data);
    return events
      .map((event) => print(event === data ? message : changed(message, event)))
      .join("");
  }

  async function drain(controller: TransformStreamDefaultController<string>): Promise<void> {
    for (const item of queue.splice(0)) {
      const text = typeof item === "string" ? item : await textFor(item);
      if (text !== "") controller.enqueue(text);
    }
  }

  const changer = new TransformStream<string, string>({
    transform(chunk, controller) {
      parser.feed(chunk);
      return drain(controller);
    },
    async flush(controller) {
      // Some servers leave out the blank line after their last event.
      parser.feed("\n\n");
      await drain(controller);
      if (answer.holdsCall() && !hasFailed) throw new Error(BROKEN_OFF);
    },
  });
  return body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(changer)
    .pipeThrough(new TextEncoderStream());
}

function changed({ event: name }: EventSourceMessage, event: Json): EventSourceMessage {
  return { event: name && String(event.type ?? name), data: stringifyExact(event) };
}

function print({ id, event, data }: EventSourceMessage): string {
  const head = `${id === undefined ? "" : `id: ${id}\n`}${event ? `event: ${event}\n` : ""}`;
  return `${head}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`;
}
