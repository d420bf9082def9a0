import { button, element, notice } from "../shell/dom.js";
import { type Document, keepList, recallList } from "./kept-document.js";

export interface EarlierDocuments {
  /** Offers them while there are any. */
  readonly node: HTMLElement;
  /** Puts `next` into the editor, and keeps what was there. */
  replaceWith(next: Document): void;
  /** Goes back to the newest, and drops what the editor holds. */
  undo(): void;
}

interface Holder {
  readonly name: string;
  document: Document;
}

/** What a draft, a rewrite or a file took the place of. It outlasts edits, examples and reloads. */
export function earlierDocuments(editor: Holder, afterReturn: () => void): EarlierDocuments {
  const stored = `${editor.name}-earlier`;
  // The newest is last.
  let earlier = recallList<Document>(stored);
  const back = button(`Bring back the earlier ${editor.name}`, () => {
    const wanted = earlier.at(-1);
    earlier.unshift(editor.document);
    goBackTo(wanted);
  });
  const notKept = notice("warn", "The browser cannot keep it, so a reload would lose it.");
  const node = element("div", { className: "note earlier" }, back, notKept);

  function load(next: Document): void {
    // There may be no room to keep a large text twice.
    keepList(stored, []);
    editor.document = next;
    earlier = earlier.filter(({ text }) => text !== next.text);
    refresh();
  }

  function goBackTo(wanted: Document | undefined): void {
    if (wanted) load(wanted);
    afterReturn();
  }

  function refresh(): void {
    notKept.hidden = keepList(stored, earlier);
    node.hidden = earlier.length === 0;
  }

  refresh();
  return {
    node,
    replaceWith(next) {
      const present = editor.document;
      earlier = earlier.filter(({ text }) => text !== present.text);
      if (present.text.trim() !== "") earlier.push(present);
      load(next);
    },
    undo: () => goBackTo(earlier.at(-1)),
  };
}
