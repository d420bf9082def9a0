import type { JsonObject, JsonValue } from "@factgate/path";
import { endOfString, numberOf, setOwn } from "@factgate/path/internal";
import { MAX_DEPTH } from "./limits.js";
import { unescapePython } from "./python-string.js";
import { type Brackets, endOfBrackets, matchAt, skipSpace } from "./scan.js";
import { Unreadable } from "./unreadable.js";

const STRING_START = /[bu]?['"]/y;
const NUMBER = /[+-]?\.?\d[\d.eE+-]*/y;
const NAME = /-?[A-Za-z_][\w.]*/y;
const KEYWORD = /[A-Za-z_]\w*=/y;
const ANGLES: Brackets = { open: "<", close: ">", quotes: "'\"" };
/** JSON has no such numbers as the last three, so they stay text. */
const CONSTANTS = new Map<string, JsonValue>([
  ["None", null],
  ["True", true],
  ["False", false],
  ["nan", "nan"],
  ["inf", "inf"],
  ["-inf", "-inf"],
]);

/** The value of a Python `repr`. Nothing is evaluated. */
export function readPython(text: string): JsonValue {
  return new Reader(text).whole();
}

class Reader {
  readonly #text: string;
  #at = 0;
  #depth = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): JsonValue {
    const value = this.#value();
    if (this.#skipSpace() < this.#text.length) throw new Unreadable();
    return value;
  }

  #value(): JsonValue {
    const start = this.#skipSpace();
    if (this.#take("[")) return this.#items("]", () => this.#value());
    if (this.#take("(")) return this.#tuple();
    if (this.#take("{")) return this.#dictOrSet();
    if (this.#text[start] === "<" && this.#depth > 0) return this.#opaque(start);
    const opening = this.#match(STRING_START);
    if (opening) return this.#string(start, opening);
    const number = this.#match(NUMBER);
    if (number) return required(numberOf(number));
    const name = required(this.#match(NAME));
    return this.#text[this.#at] === "(" ? this.#call(start) : required(CONSTANTS.get(name));
  }

  #items<Item>(close: string, read: () => Item): Item[] {
    if (++this.#depth > MAX_DEPTH) throw new Unreadable();
    const items: Item[] = [];
    while (!this.#take(close)) {
      items.push(read());
      if (!this.#take(",") && this.#text[this.#at] !== close) throw new Unreadable();
    }
    this.#depth--;
    return items;
  }

  #tuple(): JsonValue {
    let hasComma = false;
    const items = this.#items(")", () => {
      const item = this.#value();
      hasComma ||= this.#text[this.#skipSpace()] === ",";
      return item;
    });
    // `(1)` is not a tuple.
    return hasComma || items[0] === undefined ? items : items[0];
  }

  #dictOrSet(): JsonValue {
    const dict: JsonObject = {};
    const set: JsonValue[] = [];
    const { length } = this.#items("}", () => {
      const start = this.#skipSpace();
      const key = this.#value();
      const name = typeof key === "string" ? key : this.#text.slice(start, this.#at);
      if (!this.#take(":")) set.push(key);
      else if (Object.hasOwn(dict, name)) throw new Unreadable();
      else setOwn(dict, name, this.#value());
    });
    if (set.length === 0) return dict;
    return required(set.length === length ? set : undefined);
  }

  #call(start: number): JsonValue {
    this.#take("(");
    const [first, ...others] = this.#items(")", () => this.#argument());
    return first !== undefined && others.length === 0 ? first : this.#text.slice(start, this.#at);
  }

  /** `undefined` for `days=1` and `timezone.utc`, which mean nothing without their call. */
  #argument(): JsonValue | undefined {
    this.#skipSpace();
    const keyword = this.#match(KEYWORD);
    if (this.#takeVariable()) return undefined;
    const value = this.#value();
    return keyword ? undefined : value;
  }

  #takeVariable(): boolean {
    const name = matchAt(NAME, this.#text, this.#at);
    if (!name || CONSTANTS.has(name)) return false;
    if (/[('"]/.test(this.#text.charAt(this.#at + name.length))) return false;
    return this.#take(name);
  }

  /** Bytes are not text, so they stay as written. */
  #string(start: number, opening: string): string {
    const body = this.#at;
    this.#at = required(endOfString(this.#text, body - 1));
    if (opening.startsWith("b")) return this.#text.slice(start, this.#at);
    return unescapePython(this.#text.slice(body, this.#at - 1));
  }

  /** An object without a literal, such as `<Status.PAID: 1>`. */
  #opaque(start: number): string {
    this.#at = required(endOfBrackets(this.#text, start, ANGLES));
    return this.#text.slice(start, this.#at);
  }

  #skipSpace(): number {
    this.#at = skipSpace(this.#text, this.#at);
    return this.#at;
  }

  #take(token: string): boolean {
    const isNext = this.#text.startsWith(token, this.#skipSpace());
    if (isNext) this.#at += token.length;
    return isNext;
  }

  #match(pattern: RegExp): string | undefined {
    const token = matchAt(pattern, this.#text, this.#at);
    this.#at += token?.length ?? 0;
    return token;
  }
}

function required<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Unreadable();
  return value;
}
