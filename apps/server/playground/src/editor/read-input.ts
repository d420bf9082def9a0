import { faultIn } from "../json/json-fault.js";
import type { Tone } from "../shell/dom.js";
import type { Editor } from "./editor.js";
import type { Message } from "./messages.js";

/** An input that is not worth sending. Its editor says why, and `message` points there. */
export class UnfitInput extends Error {
  readonly tone: Tone;

  constructor(tone: Tone, message: string) {
    super(message);
    this.tone = tone;
  }
}

export function readText(editor: Editor): string {
  const { name, text } = editor;
  if (text.trim() !== "") return text;
  editor.report([{ severity: "info", text: `Paste a ${name} here, or open or drop a file.` }]);
  throw new UnfitInput("quiet", `Enter a ${name} to see a result.`);
}

/** The text, once it is known to be JSON. If it is not, `advice` is listed below the fault. */
export function readJson(editor: Editor, ...advice: Message[]): string {
  // A space in place of a byte-order mark leaves every offset as it is.
  const text = readText(editor).replace(/^\uFEFF/, " ");
  const fault = faultIn(text);
  if (!fault) return text;
  const range = { from: fault.offset, to: fault.offset + 1 };
  editor.report([{ severity: "error", text: fault.cause, range }, ...advice]);
  throw new UnfitInput("bad", `The ${editor.name} is not JSON.`);
}
