export type { Violation } from "@factgate/path/internal";
export { type Conversation, createConversation } from "./conversation.js";
export { ConversationError } from "./errors.js";
export type { Admission, Received, ReceiveOptions } from "./guard.js";
export type { ConversationEvent, ConversationOptions } from "./options.js";
export { type ProjectRepliesOptions, projectReplies } from "./pipeline/project-replies.js";
export type { SavedConversation } from "./saved.js";
export type { Answer, More, View } from "./view.js";
