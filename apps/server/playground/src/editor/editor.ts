import { isolateHistory } from "@codemirror/commands";
import { openSearchPanel } from "@codemirror/search";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import { EditorView, placeholder, type ViewUpdate } from "@codemirror/view";
import { messageOf } from "../shell/api.js";
import { button, type Child, element, notice, type Tone } from "../shell/dom.js";
import { exportButtons } from "../shell/export-buttons.js";
import { basicSetup } from "./basic-setup.js";
import { type EarlierDocuments, earlierDocuments } from "./earlier-documents.js";
import { fileInput } from "./file-input.js";
import { type Document, keepDocument, recallDocument } from "./kept-document.js";
import { isWholly, withLineEndsOf } from "./line-ends.js";
import { type Message, markAndList } from "./messages.js";
import { readTextFile } from "./read-text-file.js";
import { resizeHandle } from "./resize-handle.js";

interface EditorOptions {
  /** Starts its ids, and ends the names of its buttons. */
  readonly name: string;
  readonly title: string;
  /** Asks for input while it is empty. */
  readonly hint: string;
  readonly language: Extension;
  /** What it holds if this tab has kept nothing. */
  readonly initial: Document;
  /** The file name that suits a text. A document that has such a name is renamed as it is edited. */
  readonly fileNameOf?: (text: string) => string;
  readonly tools: readonly Child[];
  readonly onChange: () => void;
  /** The user has put in all of the text at once, as by pasting. */
  readonly onPasteAll?: (text: string) => void;
}

const NOT_KEPT = "The browser cannot keep this text, so a reload would lose it.";

/** One input: its text, its buttons and the messages about it. */
export class Editor {
  readonly name: string;
  readonly node: HTMLElement;
  readonly view: EditorView;
  readonly messages: HTMLElement;
  readonly #fileName = element("code", { className: "file-name" });
  readonly #note = element("div", { className: "note", role: "status" });
  readonly #notKept = Object.assign(notice("warn", NOT_KEPT), { hidden: true });
  readonly #language = new Compartment();
  readonly #earlier: EarlierDocuments;
  /** The last text that was opened, set or pasted in whole, with its own line ends. */
  #given: string;
  #pasted = "";

  constructor(options: EditorOptions) {
    const { name, title, hint, language, initial, fileNameOf, onChange } = options;
    const { text, fileName } = recallDocument(name) ?? initial;
    const extensions = [
      basicSetup,
      this.#language.of(language),
      placeholder(hint),
      EditorView.contentAttributes.of({ "aria-label": title }),
      EditorView.clipboardInputFilter.of((pasted) => {
        this.#pasted = pasted;
        return pasted;
      }),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        if (isWholly(this.#pasted, this.text)) this.#given = this.#pasted;
        this.#pasted = "";
        if (fileNameOf) this.#rename(update, fileNameOf);
        this.clearNote();
        this.#notKept.hidden = keepDocument(name, this.document);
        onChange();
        if (isInputOfAll(update)) options.onPasteAll?.(this.text);
      }),
    ];
    this.name = name;
    this.#given = text;
    this.#fileName.textContent = fileName;
    this.view = new EditorView({ doc: text, extensions });
    this.messages = element("div", { id: `${name}-messages`, className: "messages" });
    this.node = element("section", { id: `${name}-editor`, className: "editor" });
    this.#earlier = earlierDocuments(this, () => this.view.focus());
    this.#layOut(options);
  }

  /** With `\n` for every line end, so that its offsets are those of the view. */
  get text(): string {
    return this.view.state.doc.toString();
  }

  /** With the line ends that it came with. */
  get document(): Document {
    return { text: withLineEndsOf(this.#given, this.text), fileName: this.#fileName.textContent };
  }

  set document({ text, fileName }: Document) {
    this.#given = text;
    this.#fileName.textContent = fileName;
    this.view.dispatch({
      changes: { from: 0, to: this.view.state.doc.length, insert: text },
      selection: { anchor: 0 },
      annotations: isolateHistory.of("full"),
    });
    this.view.scrollDOM.scrollTop = 0;
    this.report([]);
  }

  /** Replaces the document, says so, and offers Undo until the next edit. */
  replace(document: Document, news: string): void {
    const wasEmpty = this.text.trim() === "";
    this.#earlier.replaceWith(document);
    const canUndo = !wasEmpty && !this.#earlier.node.hidden;
    this.note("quiet", news, ...(canUndo ? [button("Undo", this.#earlier.undo)] : []));
  }

  /** Says what came of an action, until the next edit. */
  note(tone: Tone, text: string, ...buttons: HTMLElement[]): void {
    this.#note.replaceChildren(notice(tone, text), ...buttons);
  }

  clearNote(): void {
    this.#note.replaceChildren();
  }

  report(messages: readonly Message[], more = 0): void {
    this.messages.replaceChildren(...markAndList(this.view, messages, more));
  }

  setLanguage(language: Extension): void {
    if (this.#language.get(this.view.state) === language) return;
    this.view.dispatch({ effects: this.#language.reconfigure(language) });
  }

  #rename({ transactions, startState }: ViewUpdate, fileNameOf: (text: string) => string): void {
    // A document that is set brings its own name.
    const isEdit = transactions.some((one) => one.annotation(Transaction.userEvent));
    if (!isEdit || this.#fileName.textContent !== fileNameOf(startState.doc.toString())) return;
    this.#fileName.textContent = fileNameOf(this.text);
  }

  #layOut({ name, title, tools }: EditorOptions): void {
    const find = button("Find", () => openSearchPanel(this.view));
    const actions = [
      fileInput(this.node, name, (files) => this.#open(files)),
      Object.assign(find, { ariaLabel: `Find in ${name}` }),
      ...exportButtons({
        name,
        text: () => this.document.text,
        fileName: () => this.document.fileName,
      }),
    ];
    const bar = (label: Child, controls: readonly Child[]) =>
      element(
        "div",
        { className: "bar" },
        label,
        element("div", { className: "actions" }, ...controls),
      );
    const frame = element("div", { className: "frame" }, this.view.dom);
    const pane = element(
      "div",
      { className: "pane" },
      bar(element("h2", {}, title), actions),
      bar(this.#fileName, tools),
      this.#note,
      this.#earlier.node,
      frame,
      resizeHandle(frame, "height", name),
      this.#notKept,
      this.messages,
    );
    this.node.append(pane, resizeHandle(this.node, "width", name));
  }

  async #open([file, ...others]: File[]): Promise<void> {
    if (!file) return;
    if (others.length > 0) return this.note("bad", "Drop one file at a time.");
    try {
      this.replace({ text: await readTextFile(file), fileName: file.name }, `Opened ${file.name}.`);
    } catch (error) {
      this.note("bad", `${file.name} was not opened. ${messageOf(error)}`);
    }
  }
}

function isInputOfAll({ transactions, changes, state }: ViewUpdate): boolean {
  let inserted = 0;
  changes.iterChangedRanges((_from, _to, from, to) => {
    inserted += to - from;
  });
  return inserted === state.doc.length && transactions.some((one) => one.isUserEvent("input"));
}
