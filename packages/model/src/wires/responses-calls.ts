// The kinds of item in Responses through which a model calls a tool that the agent runs.
import { type Json, textAt } from "../json.js";

interface CallForm {
  /** Where its arguments are. */
  readonly key: string;
  /** The tool's name, if the item has none. */
  readonly name?: string;
  /** The start of the types of the events that stream its arguments. */
  readonly events?: string;
}

export const CALL_FORMS = new Map<unknown, CallForm>([
  ["function_call", { key: "arguments", events: "response.function_call_arguments" }],
  ["custom_tool_call", { key: "input", events: "response.custom_tool_call_input" }],
  ["shell_call", { key: "action", name: "shell" }],
  ["local_shell_call", { key: "action", name: "local_shell" }],
  ["apply_patch_call", { key: "operation", name: "apply_patch" }],
  ["computer_call", { key: "action", name: "computer" }],
]);

/** A computer's call has one action, or a list of them. */
export function formOf(item: Json): CallForm | undefined {
  const form = CALL_FORMS.get(item.type);
  return form && Array.isArray(item.actions) ? { ...form, key: "actions" } : form;
}

/** A tool in the namespace `mcp__crm` has the name that it would have outside one. */
export function fullNameOf(
  namespace: string | undefined,
  name: string | undefined,
): string | undefined {
  return name && namespace?.startsWith("mcp__") ? `${namespace.replace(/_*$/, "__")}${name}` : name;
}

export function nameOfCall(item: Json): string | undefined {
  return (
    CALL_FORMS.get(item.type)?.name ?? fullNameOf(textAt(item, "namespace"), textAt(item, "name"))
  );
}
