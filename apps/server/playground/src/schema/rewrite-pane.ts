import type { Editor } from "../editor/editor.js";
import { withLineEndsOf } from "../editor/line-ends.js";
import { placesIn } from "../json/json-places.js";
import { createResultPane } from "../result/result-pane.js";
import { listSection, prettyJson, resultSection } from "../result/result-section.js";
import { afterNewKey } from "../shell/api.js";
import { button } from "../shell/dom.js";
import { latestOnly } from "../shell/latest-only.js";
import { counted } from "../shell/wording.js";
import { type Asked, askRewrite, askVerdict, type Rewrite } from "./requests.js";

export interface RewritePane {
  readonly node: HTMLElement;
  rewrite(): void;
  inputChanged(): void;
}

/** The strict form of what `read` gives. It can take the schema's place in `editor`. */
export function createRewritePane(editor: Editor, read: () => Asked): RewritePane {
  const pane = createResultPane("rewrite", rewrite);
  let replaceButton: HTMLButtonElement | undefined;

  async function ask(signal: AbortSignal) {
    const asked = read();
    const [answer, verdict] = await Promise.all([
      askRewrite(asked, signal),
      askVerdict(asked, signal),
    ]);
    return { ...answer, pointer: verdict.schema_path ?? "#" };
  }

  function show({ schema, notes, more = 0, pointer }: Rewrite & { pointer: string }): void {
    const text = prettyJson(schema);
    replaceButton = button("Replace the input", () => replaceAt(pointer, text));
    const result = { title: "Strict rewrite", name: "rewrite", fileName: "strict.schema.json" };
    const lossy = notes.filter((note) => note.lossy).length;
    const changes = `The rewrite made ${counted(notes.length + more, "change")}`;
    pane.show(
      lossy > 0 ? "warn" : "good",
      lossy > 0 ? `${changes}, ${lossy} of them lossy.` : `${changes}.`,
      ...changesSection(notes, more),
      resultSection({ ...result, text, actions: [replaceButton] }),
    );
    pane.reveal();
  }

  /** A request or a tool definition stays around its schema. */
  function replaceAt(pointer: string, schema: string): void {
    const { text, document } = editor;
    const { from, to } = placesIn(text).valueAt(pointer);
    const indent = /^[ \t]*/.exec(editor.view.state.doc.lineAt(from).text)?.[0] ?? "";
    const indented = schema.trimEnd().replaceAll("\n", `\n${indent}`);
    const replaced = withLineEndsOf(document.text, text.slice(0, from) + indented + text.slice(to));
    editor.replace({ ...document, text: replaced }, "Replaced by the rewrite.");
    pane.node.hidden = true;
    editor.view.focus();
  }

  function fail(error: unknown): void {
    pane.fail(error);
    afterNewKey(error, () => {
      pane.node.hidden = true;
    });
  }

  const question = latestOnly(ask, show, fail);

  function rewrite(): void {
    pane.node.hidden = false;
    pane.waiting();
    pane.reveal();
    void question.ask();
  }

  function inputChanged(): void {
    question.cancel();
    if (replaceButton) replaceButton.disabled = true;
    pane.outdate("quiet", "The input has changed since it was rewritten.");
  }

  pane.node.hidden = true;
  return { node: pane.node, rewrite, inputChanged };
}

function changesSection(notes: Rewrite["notes"], more: number): HTMLElement[] {
  if (notes.length === 0) return [];
  const items = notes.map(
    ({ path, change, lossy }) => [path, lossy ? `${change} (lossy)` : change] as const,
  );
  return [listSection({ title: "What it changed", name: "changes", items, more })];
}
