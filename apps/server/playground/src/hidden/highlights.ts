import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { HiddenSpan } from "@factgate/conversation";
import type { Editor } from "../editor/editor.js";
import { editorOffsets } from "../editor/line-ends.js";
import { REASONS } from "./reasons.js";

const replaceAll = StateEffect.define<DecorationSet>();

/** Lets an editor colour its hidden values. The colours move with the text until the next answer. */
export const highlights = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (present, { effects, changes }) =>
    effects.find((effect) => effect.is(replaceAll))?.value ?? present.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function highlight(editor: Editor, spans: readonly HiddenSpan[]): void {
  const offsetOf = editorOffsets(editor.document.text);
  const marks = spans.map(({ start, end, kind, reason }) => {
    const attributes = { title: `${kind}: ${REASONS[reason].meaning}` };
    const mark = Decoration.mark({ class: `hidden-value by-${reason}`, attributes });
    return mark.range(offsetOf(start), offsetOf(end));
  });
  editor.view.dispatch({ effects: replaceAll.of(Decoration.set(marks)) });
}
