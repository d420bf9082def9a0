import { type Answerer, after } from "../answer/answerer.js";
import { BROKEN_OFF } from "../answer/event-stream.js";
import { TextStreams } from "../answer/text-streams.js";
import { type Json, objectAt, objectsIn, textAt } from "../json.js";
import { parsedOrNot } from "../request/part.js";
import type { AnswerStream } from "../wire.js";

export async function wholeOfChat(answer: Json, answerer: Answerer): Promise<Json> {
  for (const choice of objectsIn(answer.choices)) {
    const message = objectAt(choice, "message");
    if (!message) continue;
    if (typeof message.content === "string") message.content = answerer.reveal(message.content);
    const written = objectsIn(message.tool_calls);
    if (written.length === 0) continue;
    const { calls, refusals } = await admitAll(written, choice.finish_reason, answerer);
    const text = textAt(message, "content") ?? "";
    if (refusals) message.content = text + after(text, refusals);
    message.tool_calls = calls.length > 0 ? calls : undefined;
    if (calls.length === 0 && choice.finish_reason === "tool_calls") choice.finish_reason = "stop";
  }
  return answer;
}

async function admitAll(written: readonly Json[], finishReason: unknown, answerer: Answerer) {
  const calls: Json[] = [];
  const refusals: string[] = [];
  for (const call of written) {
    const [type, key] = call.custom ? ["custom", "input"] : ["function", "arguments"];
    const inner = objectAt(call, type) ?? {};
    const isCutOff = type === "custom" && finishReason === "length" && call === written.at(-1);
    const asked = {
      id: call.id,
      name: inner.name,
      input: inner[key],
      isJsonText: typeof inner[key] !== "object" && type === "function",
    };
    const verdict = isCutOff ? { input: asked.input } : await answerer.admit(asked);
    if (verdict.refusal !== undefined) refusals.push(verdict.refusal);
    else calls.push({ ...call, [type]: { ...inner, [key]: verdict.input } });
  }
  return { calls, refusals: refusals.join("\n\n") };
}

/** What one choice has had so far. */
interface Progress {
  hasText: boolean;
  readonly calls: Map<unknown, Json>;
}

export function streamOfChat(answerer: Answerer): AnswerStream {
  const texts = new TextStreams(answerer);
  const open = new Map<unknown, Progress>();
  let lastChunk: Json = {};

  /** The choice with what can be shown by now. Its calls come whole, with its end. */
  async function changed(choice: Json, isLast: boolean): Promise<Json> {
    const { index } = choice;
    const { tool_calls: pieces, ...delta } = objectAt(choice, "delta") ?? {};
    const progress = open.get(index) ?? { hasText: false, calls: new Map() };
    open.set(index, progress);
    for (const piece of objectsIn(pieces)) addPiece(progress.calls, piece);
    progress.hasText ||= Boolean(delta.content);
    if (typeof delta.content === "string") delta.content = texts.write(index, delta.content);
    return isLast ? ended(choice, delta, progress) : { ...choice, delta };
  }

  async function ended(choice: Json, delta: Json, progress: Progress): Promise<Json> {
    const { index, finish_reason: reason } = choice;
    open.delete(index);
    const written = reason === "error" ? [] : [...progress.calls.values()];
    if (!reason && written.some(isUnfinished)) throw new Error(BROKEN_OFF);
    const { calls, refusals } = await admitAll(written, reason, answerer);
    const rest = texts.end(index) + (refusals && after(progress.hasText, refusals));
    if (rest) delta.content = (textAt(delta, "content") ?? "") + rest;
    if (calls.length > 0) delta.tool_calls = calls.map((call, at) => ({ ...call, index: at }));
    const endsTurn = reason === "tool_calls" && calls.length === 0;
    return { ...choice, delta, finish_reason: endsTurn ? "stop" : reason };
  }

  return {
    async take(chunk) {
      if (objectsIn(chunk.choices).length === 0) return [chunk];
      lastChunk = chunk;
      const choices: Json[] = [];
      for (const choice of objectsIn(chunk.choices))
        choices.push(await changed(choice, Boolean(choice.finish_reason)));
      return [{ ...chunk, choices }];
    },
    async finish() {
      const choices: Json[] = [];
      for (const index of open.keys())
        choices.push(await changed({ index, finish_reason: null }, true));
      const hasNews = choices.some((choice) => Object.keys(choice.delta ?? {}).length > 0);
      return hasNews ? [{ ...lastChunk, usage: undefined, choices }] : [];
    },
    holdsCall: () => [...open.values()].some(({ calls }) => calls.size > 0),
  };
}

function isUnfinished(call: Json): boolean {
  const json = textAt(objectAt(call, "function"), "arguments");
  return Boolean(json) && parsedOrNot(json) === undefined;
}

/** Some providers give no index, and some the same one for every call. */
function addPiece(calls: Map<unknown, Json>, piece: Json): void {
  const sameIndex = [...calls].findLast(([, call]) => call.index === piece.index);
  const isNew = !sameIndex || (Boolean(piece.id) && piece.id !== sameIndex[1].id);
  const [key, call = {}] = isNew ? [calls.size] : sameIndex;
  const [type, field] =
    piece.custom || call.custom ? ["custom", "input"] : ["function", "arguments"];
  const [before, next] = [objectAt(call, type), objectAt(piece, type)];
  const inner = {
    name: textAt(before, "name") || textAt(next, "name"),
    [field]: (textAt(before, field) ?? "") + (textAt(next, field) ?? ""),
  };
  calls.set(key, { ...piece, ...call, [type]: inner });
}
