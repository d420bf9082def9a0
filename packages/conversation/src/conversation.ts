import type { Evidence } from "@factgate/grounding";
import { isObject } from "@factgate/path/internal";
import { type Admission, admit, type Call, type ToolDetails } from "./call.js";
import { causeOf } from "./errors.js";
import { type Kinds, reveal, revealStream } from "./handles/reveal.js";
import { conceal, concealSent } from "./hiding/conceal.js";
import { hideIn } from "./hiding/pending.js";
import { addSaid, hideValue, type Scanned, takeText } from "./hiding/protect.js";
import { startMemory } from "./memory.js";
import { type ConversationOptions, settingsOf } from "./options.js";
import { type ReadMoreRequest, readMore } from "./pages/read-more.js";
import { type ReviewedTool, review, type Withheld } from "./policy/review.js";
import { type Received, receiveReply } from "./receive/receive.js";
import type { ReplyOptions } from "./receive/take-reply.js";
import { type SavedConversation, save } from "./saved.js";
import { type Speaker, serverOf } from "./source.js";
import { type OfferedTool, offer } from "./tools/offer.js";
import { READ_MORE } from "./tools/read-more-tool.js";
import { type Answer, errorAnswer, type View } from "./view.js";

export interface ReceiveOptions extends ReplyOptions {
  /** Those that `admit` gave. */
  readonly arguments?: unknown;
}

/** The boundary around one chat. It sees every tool call and every reply. */
export interface Conversation {
  /** Whether a door may pass on the images and sounds of tools. */
  readonly media: boolean;
  /**
   * Checks a call before it is made, and puts its handles back.
   *
   * @example
   * const call = await conversation.admit("mail.send", { to: handle });
   * const { text } = call.ok ? await call.run(sendMail) : call;
   */
  admit<Arguments>(id: string, args: Arguments, tool?: ToolDetails): Promise<Admission<Arguments>>;
  /**
   * A tool as a model has to see it: its schema takes a handle wherever one may go.
   *
   * @example
   * const { inputSchema } = await conversation.offer("mail.send", { inputSchema: schema });
   */
  offer<Tool extends OfferedTool>(id: string, tool: Tool): Promise<Tool>;
  /**
   * The tools among these that must not be offered: the policy denies them, or a rule that is meant
   * for them is misspelt, and would guard nothing.
   *
   * @example
   * conversation.review([{ id: "db.drop_table" }]); // [{ id: "db.drop_table", rule: "denied", … }]
   */
  review(tools: readonly ReviewedTool[]): Withheld[];
  /**
   * Says that your door guards this tool, which a model calls by `name`. A guard at the model call
   * then leaves its calls and results to you.
   *
   * @example
   * conversation.claim("crm.get", "get_customer");
   */
  claim(id: string, name?: string): void;
  /**
   * What a model is shown of a reply whose call is not at hand. Only `id` chooses the contract.
   *
   * @example
   * const { text } = await conversation.receive("crm.get", customer, { arguments: { id: "C-7" } });
   */
  receive(id: string, reply: unknown, options?: ReceiveOptions): Promise<Received>;
  /**
   * The next part of something that was cut, its last part, or the parts that hold `search`. It checks
   * the request, so pass on what the model wrote.
   *
   * @example
   * const { text } = conversation.readMore({ ref: view.more[0].ref, search: "failed" });
   */
  readMore(request: ReadMoreRequest | Readonly<Record<string, unknown>>): Answer;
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
   * What the user typed, or with `from: "app"` a system prompt, with handles. It becomes evidence.
   *
   * @example
   * await conversation.protect("I am ada@example.com."); // "I am [email~k3x9q2]."
   */
  protect(text: string, options?: { readonly from?: Speaker }): Promise<string>;
  /**
   * A handle for a value that the app knows. From then on the value is hidden wherever it turns up.
   *
   * @example
   * const system = `You help ${conversation.hide(user.name, "name")}.`;
   */
  hide(value: unknown, kind: string): string;
  /**
   * What a model would see of a text, with the place and the reason of each handle. It is no evidence.
   *
   * @example
   * const { spans } = await conversation.scan("PASSWORD=not-real-42"); // [{ start: 9, end: 20, … }]
   */
  scan(text: string): Promise<Scanned>;
  /**
   * Makes what the user said evidence, as it is. To hide what is personal in it, use `protect`.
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

/**
 * Starts a conversation, or goes on with a saved one. Bad options throw a `ConversationError`.
 *
 * @example
 * const conversation = createConversation({ contracts });
 * const lookUp = conversation.wrap("crm.get_customer", getCustomer);
 * const view = await lookUp({ id: "C-7" }); // { display: { email: "[email~k3x9q2]" }, … }
 */
export function createConversation(options: ConversationOptions = {}): Conversation {
  const memory = startMemory(settingsOf(options), options.saved);
  const { handles, history, settings } = memory;
  /** By their arguments, for an app that keeps only those. */
  const calls = new WeakMap<object, Call>();

  async function recall(id: string, given: unknown) {
    const candidates = await settings.candidatesFor(id);
    const written = concealSent(memory, id, given);
    return { id, server: serverOf(id), candidates, written, arguments: given };
  }

  function pageFor(request: ReadMoreRequest): Answer {
    try {
      return readMore(request, memory);
    } catch (error) {
      return errorAnswer({ error: causeOf(error) }, settings.style);
    }
  }

  // A handle stands where its value would, so a copy keeps the type that the caller knows it by.
  const conversation: Conversation = {
    media: settings.media,
    async admit<Arguments>(id: string, args: Arguments, tool: ToolDetails = {}) {
      const call = await admit(memory, id, args, tool);
      if (call.ok && isObject(call.arguments)) calls.set(call.arguments, call);
      return call as Admission<Arguments>;
    },
    offer: <Tool extends OfferedTool>(id: string, tool: Tool) =>
      offer(memory, id, tool) as Promise<Tool>,
    review: (tools) => review(settings, tools),
    claim(id, name = id) {
      memory.claimed.add(id).add(name);
    },
    reveal: <Value>(value: Value, kinds: Kinds) => reveal(handles, value, kinds) as Value,
    conceal: <Value>(value: Value) => conceal(memory, value) as Value,
    revealStream: (kinds) => revealStream(handles, kinds),
    receive(id, reply, { arguments: given, ...details } = {}) {
      const call = isObject(given) ? calls.get(given) : undefined;
      if (call?.id === id) return call.receive(reply, details);
      return receiveReply(memory, settings.watch(id), () => recall(id, given), reply, details);
    },
    readMore(request) {
      const watch = settings.watch(READ_MORE.name);
      const page = pageFor(request);
      const outcome = page.view.error === undefined ? "page" : "error";
      watch.end(() => ({ outcome, chars_out: page.text.length }));
      return page;
    },
    wrap(id, execute) {
      conversation.claim(id);
      return async (args, ...rest) => {
        const call = await conversation.admit(id, args);
        if (!call.ok) return { error: call.text };
        return (await call.run((given) => execute(given, ...rest))).view;
      };
    },
    async protect(text, { from = "user" } = {}) {
      return (await hideIn(memory, takeText(memory, String(text), from))).text;
    },
    scan: (text) => hideIn(memory, takeText(memory, String(text))),
    hide: (value, kind) => hideValue(memory, value, kind),
    addUserText: (text) => addSaid(memory, String(text), "user"),
    evidence: () => structuredClone(history.turns().flatMap(({ evidence }) => evidence)),
    save: () => save({ key: memory.ownKey, handles: handles.all(), turns: history.turns() }),
  };
  return conversation;
}
