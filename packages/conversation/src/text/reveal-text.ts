import type { Range } from "@factgate/detect";
import { HANDLE } from "@factgate/detect/internal";
import type { JsonValue } from "@factgate/path";
import { spellingOf } from "../handles/handle.js";
import { foundAgain, type Replacement } from "./found-again.js";
import { HtmlTags } from "./html-tags.js";
import { MarkdownLinks } from "./markdown-links.js";

/** Reveals a text that comes in chunks. It holds text back only from an undecided handle on. */
export interface Revealer {
  /** What can be shown by now. */
  write(chunk: string): string;
  /** The rest. */
  end(): string;
}

export interface Revealing {
  /** The value of a handle such as `[email~k3x9q2]`, or undefined for one that stays. */
  readonly valueFor: (handle: string) => JsonValue | undefined;
  /** What would be hidden again if a text came back. */
  readonly findKnown: (text: string) => readonly Range[];
}

const WHOLE_HANDLE = new RegExp(`^${HANDLE.source}$`);
const HANDLE_CHARACTER = /[a-z\d_~]/;
const ADDRESS = /\/\/|(?<![a-z\d])(?:www\.|mailto:)/i;
/** Only what ends an address for every renderer. */
const SPACE = " \t\r\n";

/**
 * Puts handles back, except in links and tags, which a browser would send away. It reads one character
 * at a time, so the chunks cannot change the result.
 */
export class TextRevealer implements Revealer {
  readonly #revealing: Revealing;
  readonly #write: (value: string) => string;
  readonly #tags = new HtmlTags();
  readonly #links = new MarkdownLinks(
    (start) => this.#keepFrom(start),
    (start) => this.#pending.at(-1)?.start === start,
  );
  /** Handles that will be put back unless what follows makes them part of a link. */
  #pending: Replacement[] = [];
  /** What was read and not yet given out. It ends at `#offset`. */
  #held = "";
  #offset = 0;
  #word = "";
  /** The end of the word before, on which it may depend whether a value is found. */
  #before = "";
  /** The last characters read, if a handle starts so. */
  #partial = "";

  constructor(revealing: Revealing, write = (value: string) => value) {
    this.#write = write;
    this.#revealing = revealing;
  }

  write(chunk: string): string {
    let output = "";
    for (const character of chunk) {
      this.#read(character);
      if (this.#isDecided()) output += this.#release();
    }
    return output;
  }

  end(): string {
    this.#endWord();
    this.#links.endParagraph();
    return this.#release();
  }

  #read(character: string): void {
    if (SPACE.includes(character)) this.#endWord();
    else this.#word += character;
    this.#tags.read(character);
    this.#links.read(character, this.#offset);
    this.#held += character;
    this.#offset += character.length;
    this.#readHandle(character);
  }

  #readHandle(character: string): void {
    if (character === "[") this.#partial = character;
    else if (this.#partial === "") return;
    else if (HANDLE_CHARACTER.test(character)) this.#partial += character;
    else {
      this.#consider(this.#partial + character);
      this.#partial = "";
    }
  }

  #consider(handle: string): void {
    if (!WHOLE_HANDLE.test(handle) || this.#tags.isInside || this.#links.isInside) return;
    const value = this.#revealing.valueFor(handle);
    if (value === undefined) return;
    const text = this.#write(spellingOf(value));
    this.#pending.push({ start: this.#offset - handle.length, end: this.#offset, text });
  }

  #endWord(): void {
    const start = this.#offset - this.#word.length;
    const inWord = this.#pending.slice(this.#pending.findLastIndex(({ end }) => end <= start) + 1);
    if (inWord.length > 0 && ADDRESS.test(this.#word)) this.#keepFrom(start);
    // A value that is an address would carry the next one away.
    const address = inWord.find(({ text }) => ADDRESS.test(text));
    if (address) this.#keepFrom(address.end);
    if (inWord.length > 0) this.#keepUnknowable(start);
    this.#before = `${this.#word.slice(-2)} `;
    this.#word = "";
  }

  #keepUnknowable(wordStart: number): void {
    const inWord = this.#pending.splice(
      this.#pending.findLastIndex(({ end }) => end <= wordStart) + 1,
    );
    const text = `${this.#before}${this.#word} `;
    const origin = wordStart - this.#before.length;
    for (const one of foundAgain(text, origin, inWord, this.#revealing.findKnown))
      this.#pending.push(one);
  }

  #keepFrom(offset: number): void {
    this.#pending.length = this.#pending.findLastIndex(({ start }) => start < offset) + 1;
  }

  #isDecided(): boolean {
    if (this.#partial !== "") return false;
    if (this.#pending.length === 0) return true;
    return this.#word === "" && !this.#links.isInBrackets;
  }

  #release(): string {
    const heldFrom = this.#offset - this.#held.length;
    let output = "";
    let copied = 0;
    for (const { start, end, text } of this.#pending) {
      output += this.#held.slice(copied, start - heldFrom) + text;
      copied = end - heldFrom;
    }
    output += this.#held.slice(copied);
    this.#held = "";
    this.#pending.length = 0;
    return output;
  }
}
