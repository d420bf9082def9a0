// Pairs and brackets anywhere in a line: literals of any language, logfmt, queries and SQL's `SET`.
import { MAX_NESTING } from "../../json/scan-json.js";
import { matchFrom, oneOf } from "../../patterns.js";
import { QUERY_ESCAPES } from "./escapes.js";
import { type Field, meaningOf, type OpenField, type Value } from "./field.js";
import { type Quoted, readQuoted } from "./quoted.js";

const TOKEN = oneOf(
  "gu",
  /[{}[\]()\n<]/u,
  // A quote that opens a string, and is no apostrophe.
  /(?<![\p{L}\d\\])[bru]?["'`]/u,
  // A name before a sign that may link it to a value.
  /(?<![\p{L}\d_.-])-{0,2}([\p{L}_][\p{L}\d_.-]{0,79})(?=\]?[ \t]{0,40}[:=：]| \{)/u,
  // An item of a list that has no quotes.
  /(?<=[,[(] ?)(?:[\d.]{1,40}|None|null|True|False)(?=[,\])])/u,
);
const LINK =
  /\]?(?:[ \t]{0,40}(?::=|=>|=(?![=~])|: ?(?:str|string|String) =)|:(?![:/])|：| (?=\{))[ \t]*/y;
/** Between an old value and a new one, as in a plan of Terraform. */
const CHANGES_TO = / (?:->|=>|→) /y;
/** The name of a type, which is no label of what stands in its braces. */
const DECLARED = /(?<=\b(?:interface|class|enum|struct|namespace|extends|implements) )[\w.]+ \{/y;
const NEXT_OPENS = /(?:array|new \w{1,40}|[A-Z]\w{0,40}|dict)?[{[(]/y;
/** It ends before a query, whose pairs are read in their turn. */
const WORD_VALUE = /[^\s&;,"'`<>()[\]{}\\]+?(?=[\s&;,"'`<>()[\]{}\\]|\?\w{1,40}=|$)/y;
const NUMBER_ITEM = /\d{3,40}(?=,)/y;
/** Up to the next item, if there is one. Otherwise the rest may be a sentence. */
const ITEM_VALUE =
  /[^\n,;|"`<>()[\]{}\\:=]{1,100}?(?=[,;] ?[\p{L}_ ]{1,40}[:=]| ?[|})]| (?:#|\/\/) |\r?$)/muy;
const AFTER_ITEM = /(?<=[{(,;|] ?|\S {2})/y;
const WORD_BEFORE = /(?<=[,;|] ?((?:\p{L}{1,20} ){1,2}))/uy;

/** The fields that a sign links to their labels, nested as their brackets say. */
export function readLiterals(text: string): readonly Field[] {
  if (!/[:=：]|\[\s*[[(]/.test(text)) return [];
  /** Outside brackets, each line and each tag is a record. */
  let line: OpenField = { fields: [] };
  const records = [line];
  const open: OpenField[] = [];
  const add = (field: Field): number => (open.at(-1) ?? line).fields.push(field);

  function enter(bracket: string, label?: string): void {
    const isList = bracket === "[" || (bracket === "(" && open.at(-1)?.isList);
    const field: OpenField = { label, fields: [], isList };
    add(field);
    if (open.length < MAX_NESTING) open.push(field);
  }

  function endLine(): void {
    if (line.fields.length === 0) return;
    line = { fields: [] };
    records.push(line);
  }

  /** Reads what a label at `start` is linked to, and gives the offset to go on from. */
  function readLinked(label: string, start: number, end: number): number | undefined {
    const link = matchFrom(LINK, text, end)?.[0];
    if (link === undefined) return undefined;
    const from = end + link.length;
    const quoted = readQuoted(text, from);
    if (quoted) return readChange(label, quoted);
    const opening = matchFrom(NEXT_OPENS, text, from)?.[0];
    if (opening) {
      enter(opening, opening === "{" || opening === "[" ? label : undefined);
      return from + opening.length;
    }
    return readBare(label, start, link, from);
  }

  /** Takes a string, and the one that it changes to, if there is one. */
  function readChange(label: string, { value, next }: Quoted): number {
    add({ label, value });
    const arrow = matchFrom(CHANGES_TO, text, next)?.[0];
    const changed = arrow ? readQuoted(text, next + arrow.length) : undefined;
    if (changed) add({ label, value: changed.value });
    return changed?.next ?? next;
  }

  function readBare(label: string, start: number, link: string, from: number): number {
    const before = link === ": " ? (matchFrom(WORD_BEFORE, text, start)?.[1] ?? "") : "";
    const value = bareValue(text, start - before.length, link, from);
    if (value) add({ label: before + label, value });
    return value && link === "=" ? value.end : from;
  }

  function readString(start: number): number {
    const quoted = readQuoted(text, start);
    if (!quoted) return start + 1;
    const { value, next } = quoted;
    const isKey = value.end - value.start <= 80;
    const after = isKey ? readLinked(meaningOf(text, value), start, next) : undefined;
    if (after === undefined) add({ value });
    return after ?? next;
  }

  function readToken({ 0: token, 1: name, index }: RegExpExecArray): number {
    const end = index + token.length;
    if (name && matchFrom(DECLARED, text, index)) return end;
    if (name) return readLinked(name.slice(name.lastIndexOf(".") + 1), index, end) ?? end;
    if (/["'`]$/.test(token)) return readString(index);
    if ("{[(".includes(token)) enter(token);
    else if ("}])".includes(token)) open.pop();
    else if ("\n<".includes(token)) endLine();
    else add({ value: { start: index, end, form: "bare" } });
    return end;
  }

  let token = matchFrom(TOKEN, text, 0);
  while (token) token = matchFrom(TOKEN, text, readToken(token));
  return records;
}

/** A value without quotes counts in a query, in an item of a list, and right after an equals sign. */
function bareValue(text: string, label: number, link: string, start: number): Value | undefined {
  const word = (link === "=" && matchFrom(WORD_VALUE, text, start)?.[0]) || "";
  const end = start + word.length;
  if (word && (/[?&]/.test(text.charAt(label - 1)) || text[end] === "&")) {
    return { start, end, form: "data", escapes: QUERY_ESCAPES };
  }
  const pattern = matchFrom(AFTER_ITEM, text, label) ? ITEM_VALUE : NUMBER_ITEM;
  const item = /\S/.test(text.charAt(start)) && matchFrom(pattern, text, start)?.[0].trimEnd();
  if (item) return { start, end: start + item.length, form: "bare" };
  const isCall = /[([]/.test(text.charAt(end));
  return word && !isCall ? { start, end, form: "bare" } : undefined;
}
