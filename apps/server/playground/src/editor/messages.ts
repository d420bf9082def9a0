import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import type { Range } from "../json/json-places.js";
import { element } from "../shell/dom.js";
import { figure } from "../shell/wording.js";

export interface Message {
  readonly severity: "error" | "warning" | "info";
  readonly text: string;
  readonly range?: Range | undefined;
}

/** The rest are folded away, so that they take neither the room nor the Tab key. */
const MAX_UNFOLDED = 5;
const MAX_LISTED = 200;

/** Marks the messages in the editor, and gives the list of them. `more` were not even sent. */
export function markAndList(view: EditorView, all: readonly Message[], more: number): Node[] {
  const messages = all.slice(0, MAX_LISTED);
  view.dispatch(setDiagnostics(view.state, messages.flatMap(diagnosticsOf)));
  if (messages.length === 0) return [];
  const rows = messages.map((message) => rowOf(view, message));
  const unlisted = all.length - messages.length + more;
  const folded = rows.splice(MAX_UNFOLDED);
  const summary = element("summary", {}, `${figure(folded.length + unlisted)} more`);
  if (unlisted > 0) folded.push(element("li", {}, `${figure(unlisted)} more are not listed.`));
  const rest = element("details", {}, summary, element("ul", {}, ...folded));
  return [element("ul", {}, ...rows), ...(folded.length > 0 ? [rest] : [])];
}

function diagnosticsOf({ severity, text, range }: Message): Diagnostic[] {
  return range ? [{ ...range, severity, message: text }] : [];
}

function rowOf(view: EditorView, { severity, text, range }: Message): HTMLElement {
  if (!range) return element("li", { className: severity }, element("p", {}, text));
  const { number, from } = view.state.doc.lineAt(range.from);
  const place = element("span", { className: "place" }, `Line ${number}:${range.from - from + 1}`);
  const onclick = () => goTo(view, range.from);
  const link = element("button", { type: "button", onclick }, place, ` ${text}`);
  return element("li", { className: severity }, link);
}

function goTo(view: EditorView, offset: number): void {
  // The text may have shrunk since.
  const anchor = Math.min(offset, view.state.doc.length);
  const effects = EditorView.scrollIntoView(anchor, { y: "nearest", yMargin: 60 });
  view.dispatch({ selection: { anchor }, effects });
  view.focus();
}
