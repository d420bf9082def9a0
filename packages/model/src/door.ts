import {
  type Conversation,
  type ConversationOptions,
  createConversation,
  type Kinds,
} from "@factgate/conversation";
import { type Answerer, createAnswerer } from "./answer/answerer.js";
import type { Chat } from "./chat.js";
import { isCodingAgent } from "./coding-agents.js";
import type { Json } from "./json.js";
import { asRefusal, RefusedRequest } from "./refused-request.js";
import { protectRequest } from "./request/protect-request.js";
import { type Notes, SentMemory } from "./request/sent-memory.js";
import type { RequestPlaces, Wire } from "./wire.js";

/** What the doors at the model call share. */
export interface DoorOptions {
  /** The kinds that are revealed in an answer's text. Default: all but `secret`. */
  readonly reveal?: readonly string[] | "any" | undefined;
  /**
   * Your word that the app's history keeps tools' results. Without it, and without a conversation, a
   * value that only a result taught stays a handle in text, since it would come back unknown.
   */
  readonly keepsResults?: boolean | undefined;
  /** With a conversation: where to note what was sent, so that a later process sends it alike. */
  readonly notes?: Notes | undefined;
}

interface RequestDetails {
  readonly headers?: Headers | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** Puts handles into a body, in place, and gives what the answer must go through. It throws only `RefusedRequest` or an abort. */
export type Door = (wire: Wire, body: Json, details: RequestDetails) => Promise<Answerer>;

const NOTE =
  "Marks such as [kind~id] are handles: each stands for a value that is hidden from you. Use a handle wherever you would use its value, in calls and in answers, and copy it exactly, with its brackets. The value is put back before a tool or the user gets it. Never guess what a handle holds.";

const memories = new WeakMap<Conversation, SentMemory>();

export function createDoor(guard: Conversation | ConversationOptions, options: DoorOptions): Door {
  const remembers = "protectAll" in guard;
  const base = remembers ? guard : createConversation(guard);
  const memory = remembers ? (memories.get(base) ?? new SentMemory()) : undefined;
  if (memory) memories.set(base, memory);
  const kinds = kindsOf(options.reveal, remembers || options.keepsResults === true);

  return async (wire, body, { headers, signal }) => {
    try {
      const places = wire.placesIn(body, base.media);
      const chat: Chat = {
        conversation: remembers ? base : base.fork(),
        memory,
        notes: remembers ? options.notes : undefined,
        kinds,
        isCodingAgent: isCodingAgent(headers, places.system),
        schemas: new Map(
          places.offers.map(({ name = "", holder, schemaKey }) => [name, holder[schemaKey]]),
        ),
      };
      refuseIfUnseen(places, chat);
      await protectRequest(places, chat, signal);
      wire.addNote(body, NOTE);
      if (memory) wire.addOwed?.(body, (answerId) => memory.owedAfter(answerId));
      return createAnswerer(chat);
    } catch (error) {
      signal?.throwIfAborted();
      throw asRefusal(error);
    }
  };
}

function kindsOf(reveal: DoorOptions["reveal"], staysKnown: boolean): Kinds {
  return ({ kind, isGiven }) => {
    const isWanted =
      reveal === undefined ? kind !== "secret" : reveal === "any" || reveal.includes(kind);
    return isWanted && (staysKnown || isGiven);
  };
}

function refuseIfUnseen({ keptHistory, offers }: RequestPlaces, chat: Chat): void {
  if (keptHistory !== undefined && !chat.memory) {
    const advice = "Send the whole history with store: false, or give the guard a conversation.";
    throw new RefusedRequest(400, `It builds on history that the provider keeps. ${advice}`);
  }
  const runsCode = chat.isCodingAgent && offers.some(({ name }) => name === "exec");
  if (runsCode && chat.conversation.hasRules) {
    const advice = 'Give the model `tool_mode: "direct"` in Codex\'s model_catalog_json.';
    throw new RefusedRequest(
      400,
      `Through the tool exec, no contract or policy would see a call. ${advice}`,
    );
  }
}
