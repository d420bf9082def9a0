import type { Call, Conversation, View } from "@factgate/conversation";
import type { Schema } from "ai";
import { validateArguments } from "./validate-arguments.js";

/** A call that may run, with its `input` as the tool's own schema gives it, or why it may not. */
export type Checked =
  | { readonly call: Call; readonly input: unknown }
  | { readonly call?: undefined; readonly view: View };

/** Admits what the model wrote, and applies the tool's own schema to the result. */
export async function checkCall(
  conversation: Conversation,
  id: string,
  schema: Schema,
  written: unknown,
  callId: string | undefined,
): Promise<Checked> {
  const inputSchema = await schema.jsonSchema;
  const call = await conversation.admit(id, written, { inputSchema, callId });
  if (!call.ok) return { view: { error: call.text } };
  const result = await validateArguments(schema, written, call.arguments);
  if (result.success) return { call, input: result.value };
  return { view: (await call.receive(result.error, { isError: true })).view };
}
