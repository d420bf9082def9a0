import { json } from "@codemirror/lang-json";
import { Editor } from "../editor/editor.js";
import type { Message } from "../editor/messages.js";
import { readJson, readText } from "../editor/read-input.js";
import { isJsonLines } from "../json/json-lines.js";
import { lostOpener } from "../json/lost-opener.js";
import { choice } from "../shell/choice.js";
import { EXAMPLES } from "./examples.js";

export interface Sample {
  readonly editor: Editor;
  /** The reply as JSON text. Throws `UnfitInput`, and marks why in the editor. */
  read(): string;
}

const [JSON_LANGUAGE, NO_LANGUAGE] = [json(), []];
/** Not any bracket, since a line of a log may start with `[INFO]` or `[10:02:11]`. */
const STARTS_AS_JSON = /^\s*(?:\{|\[\s*(?:[[\]{"']|$|(?:-?[\d.]+|true|false|null)\s*[,\]]))/;
const STRAY_BEFORE_JSON = /^\s*\S\{\s*"/;
const READ_AS_TEXT: Message = {
  severity: "info",
  text: "If this is not meant to be JSON, set Read as to Text.",
};

/** The editor of the reply, which is JSON or plain text. */
export function createSample(onChange: () => void): Sample {
  const form = choice("Read as", { either: "JSON or text", text: "Text" }, onChange);
  const editor = new Editor({
    name: "sample",
    title: "Sample reply",
    hint: "A tool's reply, as JSON or text",
    language: JSON_LANGUAGE,
    initial: EXAMPLES[0].documents.sample,
    tools: [form.node],
    onChange,
  });

  function read(): string {
    const text = readText(editor);
    const isJson = form.menu.value !== "text" && isMeantAsJson(text);
    editor.setLanguage(isJson ? JSON_LANGUAGE : NO_LANGUAGE);
    const reply = isJson ? readJson(editor, READ_AS_TEXT) : JSON.stringify(editor.document.text);
    editor.report([]);
    return reply;
  }

  return { editor, read };
}

function isMeantAsJson(text: string): boolean {
  if (STARTS_AS_JSON.test(text)) return !isJsonLines(text);
  return STRAY_BEFORE_JSON.test(text) || lostOpener(text) !== undefined;
}
