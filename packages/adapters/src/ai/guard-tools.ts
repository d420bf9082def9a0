import { type Conversation, READ_MORE, type View } from "@factgate/conversation";
import { getOwn } from "@factgate/path/internal";
import { jsonSchema, type Tool, type ToolSet } from "ai";
import { guardTool, type OnResult } from "./guard-tool.js";

/** The options of {@link guardTools}. */
export interface GuardToolsOptions {
  /** Goes before each tool's name to make its id, as `"crm."` does in `crm.get_customer`. */
  readonly prefix?: string;
  /** Is given each raw result, for the app's own screen. An exception from it changes nothing. */
  readonly onResult?: OnResult;
}

/** The same tools and `read_more`. Their input may hold handles, and their output is a view. */
export type GuardedTools<Tools extends ToolSet> = Record<
  keyof Tools | "read_more",
  Tool<unknown, View>
>;

/**
 * Puts a conversation between a model and the tools of the Vercel AI SDK, and adds `read_more`.
 *
 * @throws TypeError for a tool that has no `execute`, or is called `read_more`.
 * @example
 * const conversation = createConversation({ contracts });
 * await generateText({ model, prompt, tools: guardTools(conversation, tools) });
 */
export function guardTools<Tools extends ToolSet>(
  conversation: Conversation,
  tools: Tools,
  options?: GuardToolsOptions,
): GuardedTools<Tools>;
export function guardTools(
  conversation: Conversation,
  tools: ToolSet,
  { prefix = "", onResult }: GuardToolsOptions = {},
): Record<string, Tool<unknown, View>> {
  if (Object.hasOwn(tools, READ_MORE.name)) {
    throw new TypeError(`guardTools adds the tool "${READ_MORE.name}". Give yours another name.`);
  }
  const guarded = Object.entries(tools).map(([name, tool]) => [
    name,
    guardTool(conversation, prefix + name, tool, onResult),
  ]);
  return { ...Object.fromEntries(guarded), [READ_MORE.name]: readMoreTool(conversation) };
}

function readMoreTool(conversation: Conversation): Tool<unknown, View> {
  return {
    description: READ_MORE.description,
    inputSchema: jsonSchema(READ_MORE.inputSchema),
    execute(input) {
      const ref = getOwn(input, "ref");
      // Some models write null for an argument that they leave out.
      const search = getOwn(input, "search") ?? undefined;
      if (typeof ref !== "string" || (search !== undefined && typeof search !== "string")) {
        return { error: "`ref` must be a string, and so must `search` if it is given." };
      }
      return conversation.readMore(search === undefined ? { ref } : { ref, search }).view;
    },
  };
}
