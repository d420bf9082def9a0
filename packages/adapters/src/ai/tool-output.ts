import type { View } from "@factgate/conversation";
import { getOwn } from "@factgate/path/internal";
import type { Tool } from "ai";

/** Makes what a guarded tool gives. `raw` is undefined if the tool gave nothing. */
export type Output = (view: View, raw?: unknown) => unknown;

/** These providers refuse a result of another shape, so the view goes into theirs as text. */
const PROVIDER_OUTPUTS = new Map<string, Output>([
  ["openai.local_shell", (view) => ({ output: JSON.stringify(view) })],
  [
    "openai.shell",
    (view, raw) => ({
      output: [{ stdout: JSON.stringify(view), stderr: "", outcome: shellOutcome(view, raw) }],
    }),
  ],
  [
    "openai.apply_patch",
    (view, raw) => {
      const hasFailed = raw === undefined || getOwn(raw, "status") === "failed";
      return { status: hasFailed ? "failed" : "completed", output: JSON.stringify(view) };
    },
  ],
]);

/** @throws TypeError if the tool's provider wants a result that cannot hold a view. */
export function outputOf(id: string, tool: Tool): Output {
  if (tool.type !== "provider") return (view) => view;
  const output = PROVIDER_OUTPUTS.get(tool.id);
  if (output) return output;
  if (tool.outputSchema === undefined) return (view) => view;
  throw new TypeError(
    `The provider of the tool "${id}" fixes the shape of its result, so it cannot be guarded.`,
  );
}

/** Marks an error as one, which Anthropic gets as `is_error`. */
export const toModelOutput: NonNullable<Tool["toModelOutput"]> = ({ output }) => ({
  type: getOwn(output, "error") === undefined ? "json" : "error-json",
  value: output,
});

/** That of the first command that failed. Nothing but a whole number is copied from the raw result. */
function shellOutcome(view: View, raw: unknown): object {
  const commands = getOwn(raw, "output");
  if (!Array.isArray(commands)) return { type: "exit", exitCode: view.error === undefined ? 0 : 1 };
  for (const command of commands) {
    const outcome = getOwn(command, "outcome");
    if (getOwn(outcome, "type") === "timeout") return { type: "timeout" };
    const exitCode = getOwn(outcome, "exitCode");
    if (Number.isInteger(exitCode) && exitCode !== 0) return { type: "exit", exitCode };
  }
  return { type: "exit", exitCode: 0 };
}
