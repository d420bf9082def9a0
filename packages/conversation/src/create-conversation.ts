import { isObject } from "@factgate/path/internal";
import { hasContract } from "@factgate/projection/internal";
import { type Admission, admit, type Call, type ToolDetails } from "./call.js";
import type { Conversation } from "./conversation.js";
import { causeOf } from "./errors.js";
import { type Kinds, reveal, revealingOf } from "./handles/reveal.js";
import { conceal, concealSent } from "./hiding/conceal.js";
import { hideIn } from "./hiding/pending.js";
import { addSaid, hideValue, takeText } from "./hiding/protect.js";
import { forkMemory, type Memory, startMemory } from "./memory.js";
import { type ConversationOptions, settingsOf, withPolicy } from "./options.js";
import { readMore } from "./pages/read-more.js";
import { protectAll } from "./passages/protect-all.js";
import { review } from "./policy/review.js";
import { receiveReply } from "./receive/receive.js";
import { save } from "./saved.js";
import { serverOf } from "./source.js";
import { createRevealer, createRevealStream } from "./text/revealer.js";
import { type OfferedTool, type OfferOptions, offer } from "./tools/offer.js";
import { READ_MORE } from "./tools/read-more-tool.js";
import { type Answer, errorAnswer } from "./view.js";

/**
 * Starts a conversation, or goes on with a saved one. Bad options throw a `ConversationError`.
 *
 * @example
 * const conversation = createConversation({ contracts });
 * const lookUp = conversation.wrap("crm.get_customer", getCustomer);
 * const view = await lookUp({ id: "C-7" }); // { display: { email: "[email~k3x9q2]" }, … }
 */
export function createConversation(options: ConversationOptions = {}): Conversation {
  const { saved, ...lasting } = options;
  const settings = settingsOf(lasting);
  // Forks hold the same object, so they follow.
  return conversationOf(startMemory(settings, saved), (policy) => {
    Object.assign(settings, settingsOf(withPolicy(lasting, policy)));
  });
}

function conversationOf(memory: Memory, setPolicy: Conversation["setPolicy"]): Conversation {
  const { handles, history, settings } = memory;
  /** By their arguments, for an app that keeps only those. */
  const calls = new WeakMap<object, Call>();

  async function recall(id: string, given: unknown) {
    const candidates = await settings.candidatesFor(id);
    const written = concealSent(memory, id, given);
    return { id, server: serverOf(id), candidates, written, arguments: given };
  }

  function pageFor(request: Parameters<Conversation["readMore"]>[0]): Answer {
    try {
      return readMore(request, memory);
    } catch (error) {
      return errorAnswer({ error: causeOf(error) }, settings.style);
    }
  }

  // A handle stands where its value would, so a copy keeps the type that the caller knows it by.
  const conversation: Conversation = {
    get media() {
      return settings.media;
    },
    get hasRules() {
      return settings.hasContracts || settings.toolRules.length > 0;
    },
    async admit<Arguments>(id: string, args: Arguments, tool: ToolDetails = {}) {
      const call = await admit(memory, id, args, tool);
      if (call.ok && isObject(call.arguments)) calls.set(call.arguments, call);
      return call as Admission<Arguments>;
    },
    offer: <Tool extends OfferedTool>(id: string, tool: Tool, options?: OfferOptions) =>
      offer(memory, id, tool, options) as Promise<Tool>,
    review: (tools) => review(settings, tools),
    async hasRuleFor(id) {
      if (settings.toolRules.some(({ word, fits }) => word !== "trust" && fits(id))) return true;
      return settings.candidatesFor(id).then(hasContract, () => true);
    },
    claim(id, name = id) {
      memory.claimed.add(id).add(name);
    },
    reveal: <Value>(value: Value, kinds: Kinds) => reveal(handles, value, kinds) as Value,
    conceal: <Value>(value: Value) => conceal(memory, value) as Value,
    revealStream: (kinds) => createRevealStream(revealingOf(handles, kinds)),
    revealer: (kinds) => createRevealer(revealingOf(handles, kinds)),
    isClaimed: (name) => memory.claimed.has(name),
    protectAll: (passages) => protectAll(memory, passages),
    fork: ({ sharesHandles = false } = {}) =>
      conversationOf(forkMemory(memory, sharesHandles), setPolicy),
    setPolicy,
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
