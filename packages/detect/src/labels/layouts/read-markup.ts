// XML and HTML, well formed or not.
import { MAX_NESTING } from "../../json/scan-json.js";
import { matchesOf, matchFrom } from "../../patterns.js";
import { pairOf } from "./columns.js";
import { ENTITIES } from "./escapes.js";
import { type Field, type OpenField, trimmed, type Value } from "./field.js";
import { HtmlTables } from "./html-table.js";

interface Element {
  readonly name: string;
  readonly field: OpenField;
  /** How many texts there were before it. */
  readonly firstText: number;
}

const TAG =
  /<!\[CDATA\[([^<]*?)\]\]>|<(\/?)(?:[\w.-]{1,40}:)?([\p{L}_][\p{L}\d_.-]*)(?![^\s/>])([^<>]*)(?:>|$)/gu;
const ATTRIBUTE = /(?<![\w.-])([\w.-]+) ?= ?(?:"([^"]*)"?|'([^']*)'?|([^\s"'{]+))/dg;
const VOID = /^(?:input|br|hr|img|meta|link|col)$/i;
/** The text of these is the label of the text that follows. */
const CAPTION = /^(?:dt|key|label)$/i;
/** A blank after the last tag shows that it was a placeholder, and no element that is cut off. */
const NOT_CUT_OFF = /\s/;

/** Elements, whose text is a field called `value`; their attributes; and the rows of tables. */
export function readMarkup(text: string): readonly Field[] {
  if (!/<\/|\/>|<\w+ \w|^\s*<\w/.test(text)) return [];
  const root: OpenField = { fields: [] };
  const open: Element[] = [];
  const texts: Value[] = [];
  const table = new HtmlTables(text);
  let caption: Value | undefined;

  function addText(value: Value): void {
    if (value.start === value.end) return;
    (open.at(-1)?.field ?? root).fields.push({ label: "value", value });
    if (caption) root.fields.push(...pairOf(text, [{ value: caption }, { value }]));
    caption = text[value.end - 1] === ":" ? value : undefined;
    texts.push(value);
    table.addText(value);
  }

  function openElement(name: string, attributes: Field[], isEmpty: boolean): void {
    // Only its end shows that `<token>` is an element, so the label waits until then.
    const field: OpenField = { label: isEmpty ? name : undefined, fields: attributes };
    const input = name === "input" ? attributes.find(({ label }) => label === "value") : undefined;
    if (caption && input) root.fields.push(...pairOf(text, [{ value: caption }, input]));
    if (name === "input") caption = undefined;
    (open.at(-1)?.field ?? root).fields.push(field);
    if (!isEmpty && open.length < MAX_NESTING) open.push({ name, field, firstText: texts.length });
  }

  function closeElement(name: string): void {
    const depth = open.findLastIndex((element) => element.name === name);
    const element = open[depth];
    if (!element) return;
    open.length = depth;
    element.field.label = name;
    const [only, other] = element.field.fields;
    if (!other && only?.value && only.label === "value" && !only.fields) {
      element.field.value = only.value;
    }
    if (CAPTION.test(name)) caption = texts[element.firstText];
  }

  function readTag(tag: RegExpExecArray): void {
    const { 0: whole, 1: data, 2: slash, 3: name = "", 4: inside = "", index } = tag;
    const end = index + whole.length;
    table.addTag(slash + name.toLowerCase());
    if (data !== undefined) addText(trimmed(text, end - data.length - 3, end - 3, "data"));
    else if (slash) closeElement(name);
    else {
      const attributes = attributesOf(inside, index + whole.lastIndexOf(inside));
      openElement(name, attributes, inside.endsWith("/") || VOID.test(name));
    }
  }

  let at = 0;
  for (let tag = matchFrom(TAG, text, 0); tag; tag = matchFrom(TAG, text, at)) {
    addText({ ...trimmed(text, at, tag.index, "data"), escapes: ENTITIES });
    readTag(tag);
    at = tag.index + tag[0].length;
  }
  const last = open.at(-1);
  if (last && at < text.length && !NOT_CUT_OFF.test(text.charAt(at))) {
    addText({ ...trimmed(text, at, text.length, "bare"), escapes: ENTITIES });
    closeElement(last.name);
  }
  return [...root.fields, ...table.endTable()];
}

function attributesOf(inside: string, offset: number): Field[] {
  return matchesOf(ATTRIBUTE, inside).map(({ 1: label, indices = [] }) => {
    const [start, end] = indices[2] ?? indices[3] ?? indices[4] ?? [0, 0];
    const place = { start: offset + start, end: offset + end };
    return { label, value: { ...place, form: "quoted", escapes: ENTITIES }, isAside: true };
  });
}
