import type { Answerer } from "../answer/answerer.js";
import { BROKEN_OFF } from "../answer/event-stream.js";
import { TextStreams } from "../answer/text-streams.js";
import { type Json, objectAt, objectsIn } from "../json.js";
import { parsedOrNot } from "../request/part.js";
import type { AnswerStream } from "../wire.js";

const isAgentsCall = (part: Json): boolean =>
  part.type === "tool-call" && part.providerExecuted !== true;

export async function wholeOfPrompt(answer: Json, answerer: Answerer): Promise<Json> {
  const content: Json[] = [];
  for (const part of objectsIn(answer.content)) {
    if (isAgentsCall(part)) content.push(await admitted(part, answerer));
    else
      content.push(
        part.type === "text" ? { ...part, text: answerer.reveal(String(part.text)) } : part,
      );
  }
  return withFinishReason({ ...answer, content }, content.some(isAgentsCall));
}

async function admitted(call: Json, answerer: Answerer): Promise<Json> {
  const verdict = await answerer.admit({
    id: call.toolCallId,
    name: call.toolName,
    input: call.input,
    isJsonText: true,
  });
  return verdict.refusal === undefined
    ? { ...call, input: verdict.input }
    : { type: "text", text: `${verdict.refusal}\n` };
}

function withFinishReason(holder: Json, hasCall: boolean): Json {
  const reason = objectAt(holder, "finishReason");
  if (hasCall || reason?.unified !== "tool-calls") return holder;
  return { ...holder, finishReason: { ...reason, unified: "stop" } };
}

export function streamOfPrompt(answerer: Answerer): AnswerStream {
  const texts = new TextStreams(answerer);
  /** The first part of each call that is not whole yet. */
  const held = new Map<unknown, Json>();
  const openTexts = new Set<unknown>();
  /** Calls that are no JSON. Some providers give what they have of a call when their stream breaks off. */
  const doubtful: Json[] = [];
  let hasCall = false;
  let hasFailed = false;

  async function endCall(call: Json): Promise<Json[]> {
    const id = call.toolCallId;
    const start = held.get(id);
    held.delete(id);
    const given = await admitted(call, answerer);
    if (given.type === "text") {
      return [
        { type: "text-start", id },
        { type: "text-delta", id, delta: given.text },
        { type: "text-end", id },
      ];
    }
    hasCall = true;
    const input = [
      { type: "tool-input-delta", id, delta: given.input },
      { type: "tool-input-end", id },
    ];
    return start ? [start, ...input, given] : [given];
  }

  async function takeCall(call: Json): Promise<Json[]> {
    if (parsedOrNot(String(call.input)) !== undefined) return endCall(call);
    doubtful.push(call);
    return [];
  }

  function endText(id: unknown): Json[] {
    openTexts.delete(id);
    const delta = texts.end(id);
    return delta === "" ? [] : [{ type: "text-delta", id, delta }];
  }

  async function endAnswer(finish: Json): Promise<Json[]> {
    const parts = [...openTexts].flatMap(endText);
    const { unified, raw } = objectAt(finish, "finishReason") ?? {};
    const isBroken = hasFailed || unified === "error" || (unified === "other" && raw === undefined);
    if (!isBroken) for (const call of doubtful.splice(0)) parts.push(...(await endCall(call)));
    else if (holdsCall()) parts.push({ type: "error", error: new Error(BROKEN_OFF) });
    held.clear();
    doubtful.length = 0;
    return [...parts, withFinishReason(finish, hasCall)];
  }

  /** After an error, the agent has been told of the failure. */
  function holdsCall(): boolean {
    return !hasFailed && held.size + doubtful.length > 0;
  }

  return {
    async take(part) {
      const { type, id } = part;
      hasFailed ||= type === "error";
      if (type === "finish") return endAnswer(part);
      if (isAgentsCall(part)) return takeCall(part);
      if (type === "tool-input-start" && part.providerExecuted !== true) held.set(id, part);
      if (String(type).startsWith("tool-input-") && held.has(id)) return [];
      if (type === "text-delta") {
        openTexts.add(id);
        return [{ ...part, delta: texts.write(id, String(part.delta)) }];
      }
      return type === "text-end" ? [...endText(id), part] : [part];
    },
    holdsCall,
  };
}
