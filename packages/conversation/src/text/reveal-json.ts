import { type Revealer, type Revealing, TextRevealer } from "./reveal-text.js";

const MAY_BE_HANDLE = /^(?:\[[a-z\d_~]{0,208}\]?)?$/;

const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);

/** Reveals JSON so that it stays JSON: each string by itself, and a string that is one handle with its type. */
export class JsonRevealer implements Revealer {
  readonly #revealing: Revealing;
  /** For the string, or the stretch between strings, that is being read. */
  #part: Revealer;
  #isInString = false;
  #isEscaped = false;
  /** The start of a string, with its quote held back, while all of it may be one handle. */
  #head: string | undefined;
  readonly #open: string[] = [];
  #lastMark = "";

  constructor(revealing: Revealing) {
    this.#revealing = revealing;
    this.#part = new TextRevealer(revealing);
  }

  write(chunk: string): string {
    let output = "";
    for (const character of chunk) {
      output += this.#isInString ? this.#inString(character) : this.#between(character);
    }
    return output;
  }

  end(): string {
    return this.#releaseHead() + this.#part.end();
  }

  #between(character: string): string {
    if (character === '"') {
      this.#isInString = true;
      this.#head = "";
      return this.#nextPart(escaped);
    }
    if ("[{".includes(character)) this.#open.push(character);
    if ("]}".includes(character)) this.#open.pop();
    if (character.trim() !== "") this.#lastMark = character;
    return this.#part.write(character);
  }

  #inString(character: string): string {
    if (character === '"' && !this.#isEscaped) return this.#closeString();
    this.#isEscaped = character === "\\" && !this.#isEscaped;
    if (this.#head === undefined) return this.#part.write(character);
    this.#head += character;
    return MAY_BE_HANDLE.test(this.#head) ? "" : this.#releaseHead();
  }

  #closeString(): string {
    this.#isInString = false;
    const value = this.#head ? this.#revealing.valueFor(this.#head) : undefined;
    const isKey = this.#open.at(-1) === "{" && this.#lastMark !== ":";
    if (value === undefined || (isKey && typeof value !== "string")) {
      return `${this.#releaseHead()}${this.#nextPart()}"`;
    }
    this.#head = undefined;
    return this.#nextPart() + JSON.stringify(value);
  }

  #releaseHead(): string {
    const head = this.#head;
    this.#head = undefined;
    return head === undefined ? "" : `"${this.#part.write(head)}`;
  }

  #nextPart(write?: (value: string) => string): string {
    const rest = this.#part.end();
    this.#part = new TextRevealer(this.#revealing, write);
    return rest;
  }
}
