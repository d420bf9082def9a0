import { type Conversation, READ_MORE, type View } from "@factgate/conversation";
import { asSchema, type InferToolInput, jsonSchema, type Tool, type ToolSet } from "ai";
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
 * A tool that the policy always denies is left out.
 *
 * @throws TypeError for a tool that has no `execute`, or is called `read_more`, and for a misspelt
 * rule, which would guard nothing.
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
  const denied = deniedAmong(conversation, tools, prefix);
  const guarded = Object.entries(tools)
    .filter(([name]) => !denied.has(prefix + name))
    .map(([name, tool]) => {
      conversation.claim(prefix + name, name);
      return [name, guardTool(conversation, prefix + name, tool, onResult)];
    });
  conversation.claim(READ_MORE.name);
  return { ...Object.fromEntries(guarded), [READ_MORE.name]: readMoreTool(conversation) };
}

/** The ids that the policy always denies. It throws for any other reason to withhold a tool. */
function deniedAmong(conversation: Conversation, tools: ToolSet, prefix: string): Set<string> {
  const withheld = conversation.review(
    Object.entries(tools).map(([name, tool]) => ({
      id: prefix + name,
      inputSchema: schemaAtHand(tool),
    })),
  );
  const faults = withheld.filter(({ rule }) => rule !== "denied");
  if (faults.length > 0) throw new TypeError(faults.map(({ message }) => message).join("\n"));
  return new Set(withheld.map(({ id }) => id));
}

/** A schema that comes as a promise is checked at each call instead. */
function schemaAtHand(tool: Tool): unknown {
  const schema = asSchema(tool.inputSchema).jsonSchema;
  return "then" in schema && typeof schema.then === "function" ? undefined : schema;
}

function readMoreTool(conversation: Conversation): Tool {
  return {
    description: READ_MORE.description,
    inputSchema: jsonSchema(READ_MORE.inputSchema),
    execute: (input) => conversation.readMore(input).view,
    toModelOutput,
  };
}
