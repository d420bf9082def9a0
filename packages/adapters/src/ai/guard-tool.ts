import type { Conversation, View } from "@factgate/conversation";
import { guardOf, isAbort, lastValueOf, loosenSchema } from "@factgate/conversation/internal";
import { asSchema, jsonSchema, type Schema, type Tool, type ToolExecutionOptions } from "ai";
import { checkCall, type Decide, rememberCalls } from "./check-call.js";

/** Is given a tool's id and its raw result. */
export type OnResult = (id: string, raw: unknown) => unknown;

/** A tool that takes handles and gives views. */
export function guardTool(
  conversation: Conversation,
  id: string,
  tool: Tool,
  onResult: OnResult | undefined,
): Tool<unknown, View> {
  // `toModelOutput` and `outputSchema` are about the raw result, which the SDK no longer gets.
  const { execute, toModelOutput, outputSchema, ...rest } = tool;
  if (typeof execute !== "function") {
    throw new TypeError(`The tool "${id}" has no execute, so its result would not be checked.`);
  }
  const schema = asSchema(tool.inputSchema);
  const { decide, take } = rememberCalls((input) => checkCall(conversation, id, schema, input));

  const run = async (input: unknown, options: ToolExecutionOptions): Promise<View> => {
    const call = await take(input, options?.toolCallId);
    if (!call.ok) return call.view;
    const context = { arguments: call.arguments };
    try {
      const raw = await lastValueOf(execute.call(tool, call.input, options));
      await reportResult(onResult, id, raw);
      return (await conversation.receive(id, raw, context)).view;
    } catch (error) {
      if (isAbort(error)) throw abortWithoutValues(options?.abortSignal);
      return (await guardOf(conversation).receiveError(id, error, context)).view;
    }
  };
  return {
    ...rest,
    ...guardHooks(tool, decide),
    // With a validator, the SDK would refuse a handle before it is put back.
    inputSchema: jsonSchema(() => shownSchema(conversation, id, schema)),
    execute: run,
  };
}

async function shownSchema(conversation: Conversation, id: string, schema: Schema) {
  // Contracts that cannot be had must not fail the whole request. A call to the tool will say why.
  const places = await guardOf(conversation)
    .handlePlaces(id)
    .catch(() => ({ everywhere: false, paths: [] }));
  return loosenSchema({ ...(await schema.jsonSchema) }, places);
}

/** The hooks get what `execute` will get, since a test such as `amount > 100` fails on a handle. */
function guardHooks(
  { needsApproval, onInputAvailable }: Tool,
  decide: Decide,
): Pick<Tool<unknown, View>, "needsApproval" | "onInputAvailable"> {
  const hooks: ReturnType<typeof guardHooks> = {};
  if (typeof needsApproval === "function") {
    hooks.needsApproval = async (input, options) => {
      const call = await decide(input, options.toolCallId);
      return call.ok && needsApproval(call.input, options);
    };
  }
  if (onInputAvailable) {
    hooks.onInputAvailable = async (options) => {
      const call = await decide(options.input, options.toolCallId);
      if (call.ok) await onInputAvailable({ ...options, input: call.input });
    };
  }
  return hooks;
}

async function reportResult(
  onResult: OnResult | undefined,
  id: string,
  raw: unknown,
): Promise<void> {
  try {
    await onResult?.(id, raw);
  } catch {
    // The tool has run, and an error would make the model run it again.
  }
}

/** The SDK shows a model the message of whatever a tool throws, also of a tool's own abort. */
function abortWithoutValues(signal: AbortSignal | undefined): unknown {
  return signal?.aborted ? signal.reason : new DOMException("The tool was aborted.", "AbortError");
}
