import type { Conversation } from "@factgate/conversation";
import { getOwn, isObject } from "@factgate/path/internal";
import type { ModelMessage } from "ai";
import type { OpenCalls } from "./open-calls.js";

interface Guard {
  readonly conversation: Conversation;
  readonly calls: OpenCalls;
}

interface ToolCall {
  readonly toolName: string;
  readonly toolCallId: string;
  readonly input: unknown;
}

/** By a guarded tool's `execute`, which a copy of the tool still has. */
export const guards = new WeakMap<object, Guard>();

/**
 * Wraps the `toolApproval` of AI SDK 7, so that it decides on what `execute` will get: real values,
 * and the schema's defaults. Nobody is asked about a call that is refused.
 *
 * @example
 * await generateText({
 *   model, prompt, tools,
 *   toolApproval: guardApproval(tools, { pay: ({ amount }) => (amount > 100 ? "user-approval" : "approved") }),
 * });
 */
export function guardApproval<Approval>(tools: object, approval: Approval): Approval;
export function guardApproval(tools: object, approval: unknown): unknown {
  if (typeof approval === "function") {
    return (options: { toolCall: ToolCall }) =>
      decide(tools, options.toolCall, (input) =>
        approval({ ...options, toolCall: { ...options.toolCall, input } }),
      );
  }
  if (!isObject(approval)) return approval;
  const given = Object.entries(approval).filter(([, rule]) => rule !== undefined && rule !== null);
  const guarded = given.map(([toolName, rule]) => [
    toolName,
    (written: unknown, options: { toolCallId: string }) =>
      decide(tools, { toolName, toolCallId: options.toolCallId, input: written }, (input) =>
        typeof rule === "function" ? rule(input, options) : rule,
      ),
  ]);
  return Object.fromEntries(guarded);
}

async function decide(
  tools: object,
  { toolName, toolCallId, input }: ToolCall,
  statusOf: (input: unknown) => unknown,
): Promise<unknown> {
  const execute = getOwn(getOwn(tools, toolName), "execute");
  const guard = typeof execute === "function" ? guards.get(execute) : undefined;
  if (!guard) return statusOf(input);
  const checked = await guard.calls.forApproval(toolCallId, input);
  if (!checked.call) return "not-applicable";
  const status = await statusOf(checked.input);
  const reason = getOwn(status, "reason");
  if (!isObject(status) || typeof reason !== "string") return status;
  // The model reads the reason of a denial.
  return { ...status, reason: guard.conversation.conceal(reason) };
}

/** Whether an earlier step put this call to a human. */
export function wasAsked(toolCallId: string, messages: readonly ModelMessage[] = []): boolean {
  return messages.some(
    ({ content }) =>
      Array.isArray(content) &&
      content.some(
        (part) => part.type === "tool-approval-request" && part.toolCallId === toolCallId,
      ),
  );
}
