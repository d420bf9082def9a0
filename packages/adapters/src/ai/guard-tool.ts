import type { Conversation } from "@factgate/conversation";
import { lastValueOf } from "@factgate/conversation/internal";
import { asSchema, type Tool } from "ai";
import { checkCall } from "./check-call.js";
import { guards, wasAsked } from "./guard-approval.js";
import { isUnchanged } from "./is-unchanged.js";
import { offerTool } from "./offer-tool.js";
import { OpenCalls } from "./open-calls.js";
import { outputOf, toModelOutput } from "./tool-output.js";

/** Is given a tool's id and its raw result. */
export type OnResult = (id: string, raw: unknown) => unknown;

type ExecuteOptions = Parameters<NonNullable<Tool["execute"]>>[1];

const UNSEEN =
  "The call was not made, since its approval was not decided on the real arguments. " +
  "The app must pass its toolApproval through guardApproval.";

/** A tool that takes handles and gives views. */
export function guardTool(
  conversation: Conversation,
  id: string,
  tool: Tool,
  onResult: OnResult | undefined,
): Tool {
  // `toModelOutput` and `outputSchema` are about the raw result, which the SDK no longer gets.
  const { execute, toModelOutput: _, outputSchema, ...rest } = tool;
  if (typeof execute !== "function") {
    throw new TypeError(`The tool "${id}" has no execute, so its result would not be checked.`);
  }
  const schema = asSchema(tool.inputSchema);
  const output = outputOf(id, tool);
  const calls = new OpenCalls((input, callId) =>
    checkCall(conversation, id, schema, input, callId),
  );

  const run = async (input: unknown, options: ExecuteOptions): Promise<unknown> => {
    const open = calls.open(options?.toolCallId, input);
    const checked = await open.checked;
    calls.close(options?.toolCallId);
    if (!checked.call) return output(checked.view);
    const isUnseen = open.approval === "due" && !isUnchanged(input, checked.input);
    if (isUnseen && !wasAsked(options.toolCallId, options.messages)) {
      return output({ error: UNSEEN });
    }
    let raw: unknown;
    const received = checked.call.run(async () => {
      raw = await lastValueOf(execute.call(tool, checked.input, options));
      await reportResult(onResult, id, raw);
      return raw;
    });
    const { view } = await received.catch(() => throwAbort(options?.abortSignal));
    return output(view, raw);
  };
  guards.set(run, { conversation, calls });
  const guarded = { ...rest, ...guardHooks(tool, calls), execute: run, toModelOutput };
  return offerTool(conversation, id, guarded, schema);
}

/** The hooks get what `execute` will get, since a test such as `amount > 100` fails on a handle. */
function guardHooks(
  { needsApproval = false, onInputAvailable }: Tool,
  calls: OpenCalls,
): Pick<Tool, "needsApproval" | "onInputAvailable"> {
  return {
    async onInputAvailable(options) {
      const open = calls.open(options.toolCallId, options.input);
      open.approval ??= "due";
      const checked = await open.checked;
      if (checked.call) await onInputAvailable?.({ ...options, input: checked.input });
    },
    async needsApproval(input, options) {
      const checked = await calls.forApproval(options.toolCallId, input);
      if (!checked.call) return false;
      if (typeof needsApproval !== "function") return needsApproval;
      return needsApproval(checked.input, options);
    },
  };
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
