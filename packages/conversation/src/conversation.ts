import type { Evidence } from "@factgate/grounding";
import { causeOf, isAbort } from "./errors.js";
import { type Admission, Guard, type Received, type ReceiveOptions } from "./guard.js";
import { conceal } from "./handles/conceal.js";
import { type Kinds, reveal, revealStream } from "./handles/reveal.js";
import type { Turn } from "./history.js";
import { lastValueOf } from "./last-value.js";
import type { ConversationOptions } from "./options.js";
import { type ReadMoreRequest, readMore } from "./pages/read-more.js";
import { type SavedConversation, save } from "./saved.js";
import { type Answer, errorAnswer, type View } from "./view.js";

/** The boundary around one chat. It sees every tool call and every reply. */
export interface Conversation {
  /**
   * Checks a call before it is made, and puts its handles back.
   *
   * @example
   * const admission = await conversation.admit("mail.send", { to: handle });
   * if (admission.ok) await sendMail(admission.arguments);
   */
  admit<Arguments>(id: string, args: Arguments): Promise<Admission<Arguments>>;
  /**
   * What a model is shown of a reply. Only `id` chooses the contract.
   *
   * @example
   * const { text } = await conversation.receive("crm.get", customer, { arguments: { id: "C-7" } });
   */
  receive(id: string, reply: unknown, options?: ReceiveOptions): Promise<Received>;
  /**
   * The next part of something that was cut, or the parts of it that hold `search`.
   *
   * @example
   * const { text } = conversation.readMore({ ref: view.more[0].ref, search: "failed" });
   */
  readMore(request: ReadMoreRequest): Answer;
  /**
   * A function that admits, executes and receives. It throws only for an abort.
   *
   * @example
   * const view = await conversation.wrap("crm.get", getCustomer)({ id: "C-7" });
   */
  wrap<Arguments, Rest extends unknown[]>(
    id: string,
    execute: (args: Arguments, ...rest: Rest) => unknown,
  ): (args: Arguments, ...rest: Rest) => Promise<View>;
  /**
   * Makes what the user said evidence.
   *
   * @example
   * conversation.addUserText("Refund ORD-12, please.");
   */
  addUserText(text: string): void;
  /**
   * What the user said and the model could see and wrote, with handles and never their values.
   *
   * @example
   * groundOutput(output, conversation.evidence(), { seenIn: { order_id: "user" } });
   */
  evidence(): Evidence[];
  /**
   * For your own screen or database: a copy with handles put back, but never inside a link or a tag.
   *
   * @example
   * conversation.reveal(`I wrote to ${handle}.`, ["email"]); // "I wrote to ada@example.com."
   */
  reveal<Value>(value: Value, kinds: Kinds): Value;
  /**
   * `reveal` for text that comes in chunks.
   *
   * @example
   * const shown = textStream.pipeThrough(conversation.revealStream(["email"]));
   */
  revealStream(kinds: Kinds): TransformStream<string, string>;
  /**
   * The reverse of `reveal`, for history that comes back from a browser.
   *
   * @example
   * conversation.conceal("I wrote to ada@example.com."); // "I wrote to [email~k3x9q2]."
   */
  conceal<Value>(value: Value): Value;
  /**
   * JSON for the option `saved`. It holds the hidden values, so it belongs on the server.
   *
   * @example
   * const resumed = createConversation({ contracts, saved: conversation.save() });
   */
  save(): SavedConversation;
}

const guards = new WeakMap<Conversation, Guard>();

/**
 * Starts a conversation, or goes on with a saved one. Bad options throw a `ConversationError`.
 *
 * @example
 * const conversation = createConversation({ contracts });
 * const lookUp = conversation.wrap("crm.get_customer", getCustomer);
 * const view = await lookUp({ id: "C-7" }); // { display: { email: "[email~k3x9q2]" }, … }
 */
export function createConversation(options: ConversationOptions = {}): Conversation {
  const guard = new Guard(options);
  const { handles, history, settings } = guard;
  // A handle stands where its value would, so a copy keeps the type that the caller knows it by.
  const conversation: Conversation = {
    admit: <Arguments>(id: string, args: Arguments) =>
      guard.admit(id, args) as Promise<Admission<Arguments>>,
    reveal: <Value>(value: Value, kinds: Kinds) => reveal(handles, value, kinds) as Value,
    conceal: <Value>(value: Value) => conceal(handles, value, handles.all()) as Value,
    revealStream: (kinds) => revealStream(handles, kinds),
    receive: (id, reply, { arguments: given, isError } = {}) =>
      guard.receive(id, reply, { arguments: given, isError }),
    readMore(request) {
      try {
        return readMore(request, history, settings.style);
      } catch (error) {
        return errorAnswer({ error: causeOf(error) }, settings.style);
      }
    },
    wrap:
      (id, execute) =>
      async (args, ...rest) => {
        const admission = await conversation.admit(id, args);
        if (!admission.ok) return { error: admission.text };
        const { reply, isError } = await settled(() => execute(admission.arguments, ...rest));
        return (await guard.receive(id, reply, { arguments: admission.arguments, isError })).view;
      },
    addUserText(text) {
      const turn: Turn = { kind: "user", evidence: [{ source: "user", data: String(text) }] };
      history.addJson(JSON.stringify(turn));
    },
    evidence: () => structuredClone(history.turns().flatMap(({ evidence }) => evidence)),
    save: () => save({ handles: handles.all(), turns: history.turns() }),
  };
  guards.set(conversation, guard);
  return conversation;
}

/** The guard behind a conversation, for a framework's adapter and the gateway. */
export function guardOf(conversation: Conversation): Guard {
  const guard = guards.get(conversation);
  if (!guard) throw new TypeError("Give the value that createConversation returned.");
  return guard;
}

async function settled(execute: () => unknown): Promise<{ reply: unknown; isError: boolean }> {
  try {
    return { reply: await lastValueOf(execute()), isError: false };
  } catch (error) {
    if (isAbort(error)) throw error;
    return { reply: error, isError: true };
  }
}
