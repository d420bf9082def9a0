import type { Text } from "@codemirror/state";
import type { Editor } from "./editor.js";
import type { Message } from "./messages.js";

/** A warning, drift or an issue, with its place in a file if it has one. */
export interface Remark {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** Marks and lists what the server said of an editor's text. `more` were not sent. */
export function reportRemarks(
  editor: Editor,
  severity: Message["severity"],
  remarks: readonly Remark[],
  more: number,
): void {
  const { doc } = editor.view.state;
  const messages = remarks.map((one) => ({
    severity,
    text: one.message,
    range: rangeOf(one, doc),
  }));
  editor.report(messages, more);
}

/** From its column to the end of its line. */
function rangeOf({ line, column = 1 }: Remark, doc: Text): Message["range"] {
  if (line === undefined) return undefined;
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.min(from + column - 1, to), to };
}
