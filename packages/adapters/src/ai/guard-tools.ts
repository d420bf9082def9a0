import { type Conversation, READ_MORE, type View } from "@factgate/conversation";
import { type InferToolInput, jsonSchema, type Tool, type ToolSet } from "ai";
import { guardTool, type OnResult } from "./guard-tool.js";
import { toModelOutput } from "./tool-output.js";

/** The options of {@link guardTools}. */
export interface GuardToolsOptions {
  /** Goes before each tool's name to make its id, as `"crm."` does in `crm.get_customer`. */
  readonly prefix?: string;
  /** Is given each raw result, for the app's own screen. An exception from it changes nothing. */
  readonly onResult?: OnResult;
}

type ReadMoreTool = Tool<Parameters<Conversation["readMore"]>[0], View>;

/** The same tools and `read_more`. A handle may stand for a value of their input, and they give views. */
export type GuardedTools<Tools extends ToolSet> = {
  [Name in keyof Tools]: Tool<InferToolInput<Tools[Name]>, View>;
} & { read_more: ReadMoreTool };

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
): ToolSet {
  if (Object.hasOwn(tools, READ_MORE.name)) {
    throw new TypeError(`guardTools adds the tool "${READ_MORE.name}". Give yours another name.`);
  }
  const guarded = Object.entries(tools).map(([name, tool]) => [
    name,
    guardTool(conversation, prefix + name, tool, onResult),
  ]);
  return { ...Object.fromEntries(guarded), [READ_MORE.name]: readMoreTool(conversation) };
}

function readMoreTool(conversation: Conversation): Tool {
  return {
    description: READ_MORE.description,
    inputSchema: jsonSchema(READ_MORE.inputSchema),
    execute: (input) => conversation.readMore(input).view,
    toModelOutput,
  };
}
