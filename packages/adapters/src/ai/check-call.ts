import type { Conversation, View } from "@factgate/conversation";
import { declaredArguments, guardOf } from "@factgate/conversation/internal";
import type { Schema } from "ai";
import { validateArguments } from "./validate-arguments.js";

/** A call that may run, with its `input` as the tool's own schema gives it, or why it may not. */
type Call =
  | { readonly ok: true; readonly arguments: unknown; readonly input: unknown }
  | { readonly ok: false; readonly view: View };

/** Says whether a call may run. */
export type Decide = (input: unknown, toolCallId: string) => Promise<Call>;

/** Admits what the model wrote, and applies the tool's own schema to the result. */
export async function checkCall(
  conversation: Conversation,
  id: string,
  schema: Schema,
  written: unknown,
): Promise<Call> {
  const guard = guardOf(conversation);
  const declared = declaredArguments(await schema.jsonSchema);
  const admission = await guard.admit(id, written, { declared });
  if (!admission.ok) return { ok: false, view: { error: admission.text } };

  const context = { arguments: admission.arguments };
  const result = await validateArguments(schema, written, admission.arguments);
  if (result.success) return { ok: true, ...context, input: result.value };
  return { ok: false, view: (await guard.receiveError(id, result.error, context)).view };
}

/**
 * The hooks and `execute` share one decision about a call. Otherwise one that was refused, and so
 * needed no approval, could be admitted a moment later and run without it. `decide` remembers the
 * decision, and `take` uses it up.
 */
export function rememberCalls(check: (input: unknown) => Promise<Call>): {
  decide: Decide;
  take: Decide;
} {
  const calls = new Map<string, Promise<Call>>();
  const keyOf = (input: unknown, toolCallId: string) => JSON.stringify([toolCallId, input]);
  return {
    decide(input, toolCallId) {
      const key = keyOf(input, toolCallId);
      const call = calls.get(key) ?? check(input);
      calls.set(key, call);
      return call;
    },
    take(input, toolCallId) {
      if (calls.size === 0) return check(input);
      const key = keyOf(input, toolCallId);
      const call = calls.get(key) ?? check(input);
      calls.delete(key);
      return call;
    },
  };
}
