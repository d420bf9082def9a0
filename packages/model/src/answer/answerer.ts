import type { Revealer } from "@factgate/conversation";
import { stringifyExact } from "@factgate/path/internal";
import type { Chat } from "../chat.js";
import type { Json } from "../json.js";
import { parsedOrNot } from "../request/part.js";
import { toolIdOf } from "../tool-id.js";

/** A whole call, as the model wrote it. */
export interface WrittenCall {
  readonly id: unknown;
  readonly name: unknown;
  readonly input: unknown;
  /** `input` is the arguments' JSON, and comes back so. */
  readonly isJsonText?: boolean;
}

/** The arguments that the agent gets, or a sentence that names the tool and says why it is not called. */
export type Verdict =
  { readonly input: unknown; readonly refusal?: undefined } | { readonly refusal: string };

/** What every wire does with the texts and calls of an answer. */
export interface Answerer {
  readonly revealer: () => Revealer;
  readonly reveal: (text: string) => string;
  readonly admit: (call: WrittenCall) => Promise<Verdict>;
  /** Notes results for the request that builds on this answer, if the provider keeps it. */
  readonly owe: (answerId: string, results: readonly Json[]) => void;
  /** A refused call is better given as one of `factgate_refused`. */
  readonly wantsStandIn: boolean;
}

export function createAnswerer(chat: Chat): Answerer {
  const revealer = () => chat.conversation.revealer(chat.kinds);
  return {
    revealer,
    reveal(text) {
      const whole = text.includes("~") ? revealer() : undefined;
      return whole ? whole.write(text) + whole.end() : text;
    },
    admit: (call) => admit(chat, call),
    owe: (answerId, results) => chat.memory?.noteOwed(answerId, results),
    wantsStandIn: chat.isCodingAgent,
  };
}

async function admit({ conversation, memory, schemas }: Chat, call: WrittenCall): Promise<Verdict> {
  const { input, isJsonText } = call;
  const [name, callId] = [String(call.name), String(call.id)];
  const written = isJsonText ? parsedOrNot(String(input ?? "").trim() || "{}") : input;
  // What is cut off or no JSON fails in the agent, as it would without us.
  if (written === undefined && isJsonText) return { input };
  if (conversation.isClaimed(name)) {
    memory?.noteCall(callId, { name, written, given: written });
    return { input };
  }

  const { id, server } = toolIdOf(name);
  const details = { server, inputSchema: schemas.get(name), isTrusted: true, callId };
  const admitted = await conversation.admit(id, written, details);
  if (!admitted.ok) {
    const reasons = new Set(
      admitted.violations.slice(0, 5).map(({ path, message }) => `${path}: ${message}`),
    );
    return { refusal: `factgate refused the call to ${name}. ${[...reasons].join(" ")}` };
  }
  const given = admitted.arguments;
  memory?.noteCall(callId, { name, written: admitted.written, given: structuredClone(given) });
  if (given === written) return { input };
  return { input: isJsonText ? stringifyExact(given) : given };
}

/** A sentence of ours after the assistant's own text. */
export function after(text: string | boolean, sentence: string): string {
  return text ? `\n\n${sentence}` : sentence;
}
