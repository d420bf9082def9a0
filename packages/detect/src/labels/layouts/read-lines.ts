// Lines that start with their label: YAML, TOML, INI, `.env`, headers, forms and reports.
import { MAX_NESTING } from "../../json/scan-json.js";
import { matchFrom } from "../../patterns.js";
import {
  endOfLine,
  type Field,
  isLabelLike,
  type OpenField,
  trimmed,
  type Value,
} from "./field.js";
import { readQuoted } from "./quoted.js";

/** A field, and how far in the lines stand that end it. */
interface Level {
  readonly field: OpenField;
  readonly indent: number;
  /** Whether all lines in it are one text, whatever they look like. */
  readonly isBlock?: boolean;
}

/** A label and its sign. */
interface Head {
  readonly label: string;
  /** Where the value starts. */
  readonly start: number;
  /** Whether it is `label=`, with no blank. */
  readonly isTight: boolean;
}

const LEAD = /[ \t]*(?:([-*•]|\d{1,3}\.)[ \t]+|[-+](?=\p{L})|[+<>#] +|#(?=[A-Z]))?/uy;
const SECTION = /\[\[?([\w."' -]{1,100})\]\]?[ \t\r]*$/my;
const PAIR =
  /(?:export |ENV |ARG |set |declare -x )?[*`"']{0,2}([\p{L}_.][^\n:=：*`"]{0,79})[*`"]{0,2}(?::\*\*|：|:(?![:/=])|=(?![=>~]))[ \t]*/uy;
const BLOCK = /^(?:![!\w]+ )?(?:[|>][-+\d]{0,2}|<<[-~]?['"]?(\w+)['"]?)$/;
const ANCHOR = /[&!][!\w-]{1,40}(?: +(?=[^\s|>])|(?=\r?\n))/y;
/** A comment, or the next pair of a line that has several. */
const END_OF_SETTING = /\s#\s|\s[\w.-]{1,40}=[^=\s]/;
const END_OF_BARE =
  /\s(?:#|\/\/)\s|[\s&;,][\w.-]{1,40}=[^=\s]|(?:[,;|] |\t| {2})\p{L}[\p{L}_ ]{0,30}: |<\/\w|<br/u;
/** The end of a line in a piece of a string that has lost its quotes. */
const ESCAPED_BREAK = /(?:\\r)?\\n(?=$|[\s\\"]|[\w.-]{1,40}[=:])/;
const VARIABLE = /^[A-Z][A-Z\d_]*$/;
const STRUCTURE = /^[{[](?:$|["'{\s]|.*[\]}],?$)/;

/** The fields that stand one to a line, nested as their indents and sections say. */
export function readLines(text: string): readonly Field[] {
  if (!/[:=：]/.test(text)) return [];
  const root: Level = { field: { fields: [] }, indent: -2 };
  const levels: Level[] = [];
  const top = (): Level => levels.at(-1) ?? root;

  function open(label: string | undefined, indent: number, isBlock = false): void {
    const field: OpenField = { label, fields: [] };
    top().field.fields.push(field);
    if (levels.length < MAX_NESTING) levels.push({ field, indent, isBlock });
  }

  function closeFrom(indent: number): void {
    while (top().indent >= indent) levels.pop();
  }

  /** Reads the line at `start`, and gives an offset in the last line that it took. */
  function readLine(start: number, end: number): number {
    const whole = trimmed(text, start, end, "data");
    if (whole.start === whole.end) return end;
    const indent = whole.start - start;
    const [lead = "", bullet] = matchFrom(LEAD, text, start) ?? [];
    // An item may stand as far in as the label of its list.
    closeFrom(bullet ? indent + 0.5 : indent);
    if (top().isBlock) {
      top().field.fields.push({ value: whole });
      return end;
    }
    const section = matchFrom(SECTION, text, start + lead.length)?.[1];
    if (section || text.startsWith("---", start)) {
      closeFrom(-1);
      open(section?.split(".").at(-1), -1);
      return end;
    }
    return readEntry(start, end, lead, indent, bullet !== undefined);
  }

  function readEntry(start: number, end: number, lead: string, indent: number, hasBullet: boolean) {
    const head = headAt(text, start + lead.length);
    // A list of `- Label: value` lines with nothing above it is one record.
    const isItem = top().field.label !== undefined || !/^\p{Lu}/u.test(head?.label ?? "");
    if (hasBullet && isItem) open(undefined, indent + 0.5);
    if (head) return readPair(head, hasBullet ? lead.length : indent);
    readText(trimmed(text, start + lead.length, end, "bare"));
    return end;
  }

  /** A line without a label is the value of the label above it. */
  function readText(line: Value): void {
    const written = text.slice(line.start, line.end);
    if (
      top().indent < 0 ||
      isProse(written) ||
      /^#|: |=/.test(written.slice(0, -2)) ||
      written === ""
    )
      return;
    top().field.fields.push({ value: readQuoted(text, line.start)?.value ?? line });
  }

  function readPair({ label, start, isTight }: Head, indent: number): number {
    const isSetting = isTight && (indent === 0 || VARIABLE.test(label));
    const quoted = readQuoted(text, start);
    if (quoted) {
      top().field.fields.push({ label, value: quoted.value });
      return quoted.next;
    }
    const value = bareValue(text, start, label, isSetting);
    const written = text.slice(value.start, value.end);
    const block = BLOCK.exec(written);
    if (block?.[1]) return readUntil(label, endOfLine(text, start), block[1]);
    if (block || (written === "" && !isSetting)) open(label, indent, block !== null);
    else if (!STRUCTURE.test(written)) top().field.fields.push({ label, value });
    return start;
  }

  /** Reads a here-document. */
  function readUntil(label: string, start: number, lastLine: string): number {
    const fields: Field[] = [];
    let end = start;
    while (end < text.length) {
      const value = trimmed(text, end + 1, endOfLine(text, end + 1), "data");
      end = endOfLine(text, end + 1);
      if (text.slice(value.start, value.end) === lastLine) break;
      fields.push({ value });
    }
    top().field.fields.push({ label, fields });
    return end;
  }

  for (let start = 0; start < text.length; ) {
    start = endOfLine(text, readLine(start, endOfLine(text, start))) + 1;
  }
  return root.field.fields;
}

/** A comment of a program, or a paragraph under a heading that ends in a colon. */
const isProse = (line: string): boolean =>
  /^(?:\/\/|\/\*|\()|^\D+ \D+[.:]$/.test(line.slice(0, 200));

function headAt(text: string, offset: number): Head | undefined {
  const [pair = "", written = ""] = matchFrom(PAIR, text, offset) ?? [];
  const label = written.trimEnd().replace(/'$/, "");
  if (!isLabelLike(label.replace(/^\./, ""))) return undefined;
  const isTight = pair.endsWith(`${label}=`);
  // The words before such a pair are a command or a message.
  if (isTight && label.includes(" ")) return undefined;
  const anchor = isTight ? "" : (matchFrom(ANCHOR, text, offset + pair.length)?.[0] ?? "");
  return { label, start: offset + pair.length + anchor.length, isTight };
}

function bareValue(text: string, start: number, label: string, isSetting: boolean): Value {
  const line = text.slice(start, endOfLine(text, start));
  const rest = line.slice(0, ESCAPED_BREAK.exec(line)?.index);
  const ending = isSetting && VARIABLE.test(label) ? END_OF_SETTING : END_OF_BARE;
  const length = rest.startsWith("# ") ? 0 : (ending.exec(rest)?.index ?? rest.length);
  return trimmed(text, start, start + length, isSetting ? "data" : "bare");
}
