import { Unreadable } from "./unreadable.js";

const FENCE = /^([ \t]*)(`{3,}|~{3,})([^`\r\n]{0,200})$/gm;
const ANY_TEXT = ["", "text", "txt", "plain", "plaintext"];

/** What stands after the opening line of a Markdown fence. */
interface Block {
  readonly start: number;
  readonly content: string;
  readonly language: string;
  readonly isIndented: boolean;
  readonly isClosed: boolean;
}

/** What each closed Markdown fence holds. */
export function* fencedBlocks(text: string): Generator<string> {
  for (const { content, isClosed } of blocksIn(text)) {
    if (isClosed) yield content;
  }
}

/** The content of the one fence that may be in one of some languages, or else the whole text. */
export function unfence(text: string, languages: readonly string[]): string {
  // An indented fence may be part of a YAML value, and one after an open quote part of a cell.
  const blocks = [...blocksIn(text)].filter(({ isIndented }) => !isIndented);
  if (!blocks[0] || hasOpenQuote(text.slice(0, blocks[0].start))) return text;

  const named = blocks.filter(({ language }) => languages.includes(language));
  const unnamed = blocks.filter(({ language }) => ANY_TEXT.includes(language));
  const [block, other] = named.length > 0 ? named : unnamed;
  if (other) throw new Unreadable("It has several Markdown fences.");
  // A lone fence is most likely the data, whatever its language is called.
  const chosen = block ?? (blocks[0].start === 0 && blocks.length === 1 ? blocks[0] : undefined);
  if (chosen?.isClosed === false) throw new Unreadable("Its Markdown fence is never closed.");
  return chosen?.content ?? text;
}

function hasOpenQuote(text: string): boolean {
  return text.replace(/[^"]+/g, "").length % 2 === 1;
}

function* blocksIn(text: string): Generator<Block> {
  let open: RegExpExecArray | undefined;
  for (const line of text.matchAll(FENCE)) {
    if (!open) {
      open = line;
    } else if (closes(line, open)) {
      yield blockOf(text, open, line.index);
      open = undefined;
    }
  }
  if (open) yield blockOf(text, open, undefined);
}

function closes([, , fence = "", rest = ""]: string[], [, , opening = ""]: string[]): boolean {
  return fence.startsWith(opening) && rest.trim() === "";
}

function blockOf(text: string, open: RegExpExecArray, end: number | undefined): Block {
  const [line, indent, , info = ""] = open;
  const [language = ""] = info.trim().toLowerCase().split(" ");
  return {
    start: open.index,
    content: text.slice(open.index + line.length, end).replace(/^(?:\r\n?|\n)/, ""),
    language,
    isIndented: indent !== "",
    isClosed: end !== undefined,
  };
}
