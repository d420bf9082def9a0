import type { Conversation, View } from "@factgate/conversation";
import { lastValueOf } from "@factgate/conversation/internal";
import { asSchema, jsonSchema, type Tool, type ToolExecutionOptions } from "ai";
import { type Checked, checkCall } from "./check-call.js";

/** Is given a tool's id and its raw result. */
export type OnResult = (id: string, raw: unknown) => unknown;

type Decide = (input: unknown, toolCallId: string) => Promise<Checked>;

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
  // The hooks and `execute` share one decision about a call. Otherwise one that was refused, and so
  // needed no approval, could be admitted a moment later and run without it.
  const open = new Map<string, { written: string; checked: Promise<Checked> }>();
  const decide: Decide = (input, toolCallId) => {
    const [known, written] = [open.get(toolCallId), JSON.stringify(input)];
    if (known && known.written === written) return known.checked;
    const checked = checkCall(conversation, id, schema, input);
    open.set(toolCallId, { written, checked });
    return checked;
  };

  const run = async (input: unknown, options: ToolExecutionOptions): Promise<View> => {
    const checked = await decide(input, options?.toolCallId);
    open.delete(options?.toolCallId);
    if (!checked.call) return checked.view;
    const received = checked.call.run(async () => {
      const raw = await lastValueOf(execute.call(tool, checked.input, options));
      await reportResult(onResult, id, raw);
      return raw;
    });
    return (await received.catch(() => throwAbort(options?.abortSignal))).view;
  };
  const offered = async () =>
    conversation.offer(id, { inputSchema: { ...(await schema.jsonSchema) } });
  return {
    ...rest,
    ...guardHooks(tool, decide),
    // With a validator, the SDK would refuse a handle before it is put back.
    inputSchema: jsonSchema(async () => (await offered()).inputSchema),
    execute: run,
  };
}

/** The hooks get what `execute` will get, since a test such as `amount > 100` fails on a handle. */
function guardHooks(
  { needsApproval, onInputAvailable }: Tool,
  decide: Decide,
): Pick<Tool<unknown, View>, "needsApproval" | "onInputAvailable"> {
  const hooks: ReturnType<typeof guardHooks> = {};
  if (typeof needsApproval === "function") {
    hooks.needsApproval = async (input, options) => {
      const checked = await decide(input, options.toolCallId);
      return checked.call !== undefined && needsApproval(checked.input, options);
    };
  }
  if (onInputAvailable) {
    hooks.onInputAvailable = async (options) => {
      const checked = await decide(options.input, options.toolCallId);
      if (checked.call) await onInputAvailable({ ...options, input: checked.input });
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
function throwAbort(signal: AbortSignal | undefined): never {
  throw signal?.aborted ? signal.reason : new DOMException("The tool was aborted.", "AbortError");
}
