import { printParseErrorCode, visit } from "jsonc-parser";
import { lostOpener } from "./lost-opener.js";

export interface JsonFault {
  /** Of the one character to mark. */
  readonly offset: number;
  readonly cause: string;
}

interface Stumble {
  readonly code: ReturnType<typeof printParseErrorCode>;
  readonly offset: number;
  readonly token: string;
}

const GAPS: Partial<Record<Stumble["code"], string>> = {
  CommaExpected: "A comma is missing after this.",
  ColonExpected: "A colon is missing after this key.",
  CloseBraceExpected: "A closing } is missing after this.",
  CloseBracketExpected: "A closing ] is missing after this.",
  ValueExpected: "A value is missing after this.",
  PropertyNameExpected: "A key in double quotes is missing after this.",
};

const GOOD_START_OF_STRING = /^"(?:[ !#-[\]-\uffff]+|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*/;

/** Where and why a text is not JSON, if it is not. The browser's own error often says neither. */
export function faultIn(text: string): JsonFault | undefined {
  try {
    JSON.parse(text);
    return undefined;
  } catch {
    const offset = text.search(/\S/);
    // After a bracket that is there, the slip may as well be one too many at the end.
    const opener = text[offset] === "[" ? undefined : lostOpener(text);
    if (opener) return { offset, cause: `An opening ${opener} is missing before this.` };
    const stumble = firstStumble(text);
    return stumble ? explain(text, stumble) : { offset: 0, cause: "It is nested too deeply." };
  }
}

function firstStumble(text: string): Stumble | undefined {
  let first: Stumble | undefined;
  const onError = (code: number, offset: number, length: number) => {
    const token = text.slice(offset, offset + length);
    first ??= { code: printParseErrorCode(code), offset, token };
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // The parser recurses, and has run out of stack.
  }
  return first;
}

function explain(text: string, stumble: Stumble): JsonFault {
  const { code, offset, token } = stumble;
  const gap = GAPS[code];
  if (!gap) return faultInToken(text, stumble);
  // A parser stumbles on the token after a gap, which may be lines below it.
  const before = Math.max(0, text.slice(0, offset).trimEnd().length - 1);
  const isCloser = token === "}" || token === "]";
  if (text[before] === "," && (isCloser || token === "" || token === ",")) {
    const cause = token ? "This comma is one too many." : "The text is cut off after this comma.";
    return { offset: before, cause };
  }
  if (isCloser && text[before] !== ":" && code !== "ColonExpected") {
    return { offset, cause: `This ${token} does not match the bracket that is open.` };
  }
  if (code === "CommaExpected" && /^\d/.test(token) && text[offset - 1] === "0") {
    return { offset: before, cause: "A number cannot start with 0. Put it in double quotes." };
  }
  if (code === "PropertyNameExpected" && token !== "") {
    return { offset, cause: "A key must be in double quotes." };
  }
  return { offset: before, cause: gap };
}

function faultInToken(text: string, { code, offset, token }: Stumble): JsonFault {
  if (code === "EndOfFileExpected") {
    return { offset, cause: "There is more after the end. Is a bracket one too many or too few?" };
  }
  if (token.startsWith('"')) return faultInString(token, offset);
  const isKey = /^\s*:/.test(text.slice(offset + token.length));
  return { offset, cause: causeOfStray(token, isKey) };
}

function faultInString(token: string, start: number): JsonFault {
  const { length } = GOOD_START_OF_STRING.exec(token)?.[0] ?? "";
  if (length === token.length) {
    return { offset: start, cause: "The text that starts here has no closing quote on its line." };
  }
  const cause =
    token[length] === "\\"
      ? "This backslash starts no known escape. Write \\\\ for a backslash."
      : "A tab or other control character must be escaped, as in \\t.";
  return { offset: start + length, cause };
}

function causeOfStray(token: string, isKey: boolean): string {
  if (/^['‘’“”]/.test(token)) return "Text must be in straight double quotes.";
  if (/^[/#]/.test(token)) return "JSON has no comments.";
  if (/^[\s\p{C}]/u.test(token)) return "This is an invisible character. Delete it.";
  if (isKey) return "A key must be in double quotes.";
  if (/^[-+.\d]/.test(token)) return "This number is malformed.";
  return "This is no value. Write true, false, null, a number, or text in double quotes.";
}
