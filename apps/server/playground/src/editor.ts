import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import {
  bracketMatching,
  ensureSyntaxTree,
  type LanguageSupport,
  syntaxHighlighting,
} from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import type { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { Refusal } from "./shell/api.js";
import { byId } from "./shell/dom.js";

interface EditorOptions {
  readonly label: string;
  readonly language: LanguageSupport;
  readonly text: string;
  readonly onChange: () => void;
}

export interface Mark {
  readonly from: number;
  readonly to: number;
  readonly message: string;
}

const TYPING_PAUSE_MS = 120;

/** Tab is not bound, so it leaves the editor as it does any field. */
export function createEditor(
  id: string,
  { label, language, text, onChange }: EditorOptions,
): EditorView {
  let timer: number | undefined;
  const extensions = [
    lintGutter(),
    lineNumbers(),
    history(),
    bracketMatching(),
    language,
    syntaxHighlighting(classHighlighter),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": label }),
    EditorView.updateListener.of(({ docChanged }) => {
      if (!docChanged) return;
      clearTimeout(timer);
      timer = setTimeout(onChange, TYPING_PAUSE_MS);
    }),
  ];
  return new EditorView({ parent: byId(id), doc: text, extensions });
}

export function mark(editor: EditorView, marks: readonly Mark[]): void {
  const diagnostics = marks.map((one) => ({ ...one, severity: "error" as const }));
  editor.dispatch(setDiagnostics(editor.state, diagnostics));
}

/** The editor's JSON as it was typed, so that long integers keep their digits. A fault is marked and thrown. */
export function jsonTextOf(editor: EditorView, name: string): string {
  const { state } = editor;
  const text = state.doc.toString().replace(/^\uFEFF/, "");
  try {
    JSON.parse(text);
    return text;
  } catch {
    const { from, to, number } = state.doc.lineAt(firstFaultIn(state));
    const message = `The ${name} is not JSON. See line ${number}.`;
    mark(editor, [{ from, to, message }]);
    throw new Refusal(message);
  }
}

/** The browser's own error often has no position. */
function firstFaultIn(state: EditorState): number {
  const cursor = ensureSyntaxTree(state, state.doc.length, 1000)?.cursor();
  while (cursor?.next()) if (cursor.type.isError) return cursor.from;
  return 0;
}
