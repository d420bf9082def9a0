import { button, element } from "../shell/dom.js";
import type { Editor } from "./editor.js";
import { type Document, keepDocument, recallDocument } from "./kept-document.js";

export interface Example {
  readonly title: string;
  /** What to look for in it. */
  readonly point: string;
  /** By the name of the editor. */
  readonly documents: Readonly<Record<string, Document>>;
}

export interface ExamplePicker {
  readonly node: HTMLElement;
  /** Shows which example the editors hold, if any. */
  refresh(): void;
}

/** A menu of examples. The user's own work is set aside for one, and can be had back. */
export function examplePicker(examples: readonly Example[], editors: Editor[]): ExamplePicker {
  const own = element("option", { hidden: true, disabled: true }, "Your own");
  const menu = element("select", {}, ...examples.map(({ title }) => new Option(title)), own);
  const point = element("p", { className: "quiet" });
  const setAside = new Map(editors.map((editor) => [editor, recallDocument(asideName(editor))]));
  const back = button("Back to your work", () => {
    for (const [editor, document] of setAside) if (document) editor.document = document;
    menu.focus();
  });

  const held = () =>
    examples.find(({ documents }) =>
      editors.every(({ name, text }) => documents[name]?.text === text),
    );

  function refresh(): void {
    const example = held();
    menu.selectedIndex = example ? examples.indexOf(example) : own.index;
    point.textContent = example?.point ?? "";
    back.hidden = !example || ![...setAside.values()].some(Boolean);
  }

  menu.addEventListener("change", () => {
    const chosen = examples[menu.selectedIndex];
    const isOwnWork = !held();
    for (const editor of editors) {
      if (isOwnWork) {
        setAside.set(editor, editor.document);
        keepDocument(asideName(editor), editor.document);
      }
      editor.document = chosen?.documents[editor.name] ?? editor.document;
    }
  });
  refresh();
  const label = element("label", {}, "Example", menu);
  return { node: element("div", { className: "toolbar" }, label, back, point), refresh };
}

const asideName = ({ name }: Editor) => `${name}-set-aside`;
