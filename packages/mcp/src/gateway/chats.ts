import type { Conversation } from "@factgate/conversation";
import { getOwn } from "@factgate/path/internal";

/** Where Codex and VS Code name the chat, in a request's `_meta`. */
const CHAT_KEYS = ["threadId", "vscode.conversationId"];
const MAX_CHATS = 32;

const forks = new WeakMap<Conversation, Map<string, Conversation>>();

export function chatNameIn(meta: unknown): string | undefined {
  return CHAT_KEYS.map((key) => getOwn(meta, key)).find((name) => typeof name === "string");
}

/**
 * The conversation of the chat that a request names, with evidence and refs of its own. Requests
 * that name none share one. The chat that has been silent for longest is forgotten first.
 */
export function chatOf(conversation: Conversation, meta: unknown): Conversation {
  const name = chatNameIn(meta);
  if (name === undefined) return conversation;
  const chats = forks.get(conversation) ?? new Map<string, Conversation>();
  forks.set(conversation, chats);
  const chat = chats.get(name) ?? conversation.fork({ sharesHandles: true });
  chats.delete(name);
  chats.set(name, chat);
  const [oldest] = chats.keys();
  if (chats.size > MAX_CHATS && oldest !== undefined) chats.delete(oldest);
  return chat;
}
