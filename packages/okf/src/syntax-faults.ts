// The parser's messages are in the terms of YAML's specification. These say what to change.
import { type Document, type ErrorCode, isScalar, visit, type YAMLError } from "yaml";
import type { Fault } from "./build-tree.js";
import { type Misplaced, misplacedLine } from "./misplaced-line.js";

const QUOTE_IT = "Check the indentation, and put text that holds YAML's punctuation in quotes.";
const RESERVED_START = "Text that starts with this sign must be in quotes.";
const MESSAGES: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: "This line is indented with a tab. Indent with spaces.",
  TAG_RESOLVE_FAILED: "YAML reads ! as a tag. Remove it, or put the text in quotes.",
  NON_STRING_KEY: "A key must be text. Put text that starts with { or [ in quotes.",
  BAD_DQ_ESCAPE: "This backslash starts no escape. Double it, or use single quotes.",
  BLOCK_IN_FLOW: "Between { } or [ ], a comma is missing, or text with a colon needs quotes.",
  BAD_SCALAR_START: RESERVED_START,
};

/** The codes that a line in the wrong column can give. */
const LAYOUT_CODES: ReadonlySet<ErrorCode> = new Set([
  "BAD_INDENT",
  "BLOCK_AS_IMPLICIT_KEY",
  "MISSING_CHAR",
  "MULTILINE_IMPLICIT_KEY",
  "NON_STRING_KEY",
  "UNEXPECTED_TOKEN",
]);

/** What a line of these forms most likely got wrong. The first that fits counts. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/^[ -]*[\w.-]+:[^\s/]/, "A key needs a space after its colon, as in key: value."],
  [/^ *-[^\s-]/, "An item of a list needs a space after its dash."],
  [
    /^ *[^\s#:[\]{}-][^:]*$/,
    "This line has no key. Write key: value, or indent it if it continues the text above.",
  ],
  [
    /: +(?:"[^"]*"|'[^']*') *[^\s#,\]}]/,
    "The text goes on after its closing quote. Put all of it in quotes of the other kind.",
  ],
  [/: +(?:\{[^{}]*\}|\[[^[\]]*\]) *[^\s#,\]}]/, "Text that starts with { or [ must be in quotes."],
  [/: +[|>][^\s\d+-]|: +[|>] +[^\s#]|: +- /, RESERVED_START],
  [
    /^[ -]*[^\s:{[][^:]*: +[^\s"'{[#][^#]*:(?: |$)/,
    "This value holds a colon. Put it in quotes, or start the second key on a line of its own.",
  ],
  [
    /[{[][^"']*\w\[/,
    'Between { } or [ ], text that holds brackets must be in quotes, as in "rows[].id".',
  ],
];

const FILLED = /^\s*[^\s#]/;
const NEAR = 100;
const CLOSERS: Partial<Record<string, string>> = { '"': '"', "'": "'", "{": "}", "[": "]" };

/** Words the errors of a document. `errorsIn` parses another text in the same way. */
export function syntaxFaults(
  text: string,
  document: Document.Parsed,
  errors: readonly YAMLError[],
  errorsIn: (text: string) => readonly YAMLError[],
): Fault[] {
  // What follows a tab, an open quote or a misplaced line is misread, so its errors say nothing.
  const tabs = errors.filter(({ code }) => code === "TAB_AS_INDENT");
  if (tabs.length > 0) return tabs.map((error) => wordError(error, text));

  if (errors.some(({ code }) => LAYOUT_CODES.has(code))) {
    const stuckLineOf = (other: string) => stuckLine(errorsIn(other), other);
    const misplaced = misplacedLine(text, stuckLine(errors, text), stuckLineOf);
    if (misplaced) return [indentFault(misplaced, text)];
    const unclosed = unclosedFault(document, text, firstOffset(errors));
    if (unclosed) return [unclosed];
  }
  return errors.map((error) => wordError(error, text));
}

function firstOffset(errors: readonly YAMLError[]): number {
  return errors.reduce((least, { pos }) => Math.min(least, pos[0]), Infinity);
}

/** From 0. The parser may point at the blank lines and comments above the line that it cannot place. */
function stuckLine(errors: readonly YAMLError[], text: string): number {
  if (errors.length === 0) return Infinity;
  const first = text.slice(0, firstOffset(errors)).split("\n").length - 1;
  const filled = text.split("\n").findIndex((line, index) => index >= first && FILLED.test(line));
  return filled === -1 ? first : filled;
}

function indentFault({ line, indent, fitting }: Misplaced, text: string): Fault {
  const start = text.split("\n", line).reduce((sum, { length }) => sum + length + 1, 0);
  const spaces = `${indent} ${indent === 1 ? "space" : "spaces"}`;
  const message = `This line is indented by ${spaces}, which does not line up with those around it. Indent it by ${fitting.join(" or ")}.`;
  return fault(message, start + indent);
}

/** The parser reports an open quote or bracket where it gave up looking for the other. */
function unclosedFault(document: Document.Parsed, text: string, stuckAt: number) {
  let innermost: Fault | undefined;
  visit(document, {
    Value(_, node) {
      const [start = 0, end = 0] = node.range ?? [];
      const opener = text.charAt(start);
      const closer = CLOSERS[opener];
      if (!closer || start > stuckAt || !(isScalar(node) || node.flow)) return;
      if (end - start > 1 && text.slice(start, end).trimEnd().endsWith(closer)) return;
      if (slipAt(start, text)) return;
      const message = `This ${opener} is never closed. Add its ${closer}, and indent any further lines between the two.`;
      innermost = fault(message, start);
    },
  });
  return innermost;
}

function wordError({ code, message, pos: [offset] }: YAMLError, text: string): Fault {
  const known = MESSAGES[code] ?? slipAt(offset, text);
  if (known) return fault(known, offset);
  // After a colon, the parser's messages quote the text.
  const cause = LAYOUT_CODES.has(code)
    ? "This line does not fit those around it"
    : message.replace(/: .*/s, "");
  return fault(`${cause}. ${QUOTE_IT}`, offset);
}

function slipAt(offset: number, text: string): string | undefined {
  // What is near is enough to tell, and bounds what thousands of errors on one line cost.
  const before = text
    .slice(Math.max(0, offset - NEAR), offset)
    .split("\n")
    .at(-1);
  const [after] = text.slice(offset, offset + NEAR).split("\n", 1);
  return SLIPS.find(([form]) => form.test(`${before}${after}`))?.[1];
}

function fault(message: string, offset: number): Fault {
  return { code: "yaml_syntax", message, offset };
}
