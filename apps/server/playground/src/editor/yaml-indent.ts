import { type Extension, Prec, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

const LINE = /^(?<indent> *)(?<dashes>(?:- +)*)(?<content>.*)$/;
const OPENS_BLOCK = /:(?: +(?:&\S+|[|>][-+]?))?$|[[{]$/;
const IS_ENTRY = /^(?:"[^"]*"|'[^']*'|[^"'[{].*?): /;

function partsOf(line: string) {
  const { indent = "", dashes = "", content = "" } = LINE.exec(line)?.groups ?? {};
  const code = content.replace(/(?:^| )#.*/, "").trimEnd();
  return { start: indent.length, inner: indent.length + dashes.length, code };
}

/** Deeper after `key:`, under the key after `- key: value`, and otherwise level. */
function columnAfter(line: string): number {
  const { start, inner, code } = partsOf(line);
  if (OPENS_BLOCK.test(code)) return inner + 2;
  return IS_ENTRY.test(code) ? inner : start;
}

function breakLine(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const { from, to } = selection.main;
  const before = doc.sliceString(doc.lineAt(from).from, from);
  const after = doc.sliceString(to, doc.lineAt(to).to);
  // In a line's indentation the line moves down whole.
  const spaces = before.trim() === "" ? 0 : after.length - after.trimStart().length;
  const insert = `\n${" ".repeat(columnAfter(before))}`;
  view.dispatch({
    changes: { from, to: to + spaces, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

/** The column of the list that a dash, typed at `column` of line `number`, goes on with. */
function columnOfList(doc: Text, number: number, column: number): number {
  let reach = column;
  for (let above = number - 1; above > 0; above--) {
    const { start, inner, code } = partsOf(doc.line(above).text);
    if (code === "" || start > reach) continue;
    if (OPENS_BLOCK.test(code) && inner <= reach) break;
    if (inner > start) return start;
    reach = start;
  }
  return column;
}

/** After `- key: value` the cursor is under the key, so the next item's dash has to move back. */
function alignDash(view: EditorView, from: number, to: number, typed: string): boolean {
  const { doc } = view.state;
  const line = doc.lineAt(from);
  const [, indent, mark] = /^( +)(- |---)$/.exec(line.text + typed) ?? [];
  if (!indent || !mark || from !== line.to) return false;
  const column = mark === "---" ? 0 : columnOfList(doc, line.number, indent.length);
  const insert = " ".repeat(column) + mark;
  view.dispatch({
    changes: { from: line.from, to, insert },
    selection: { anchor: line.from + insert.length },
    userEvent: "input.type",
  });
  return true;
}

/** The language's own indentation goes by the syntax tree, which half-typed YAML misleads. */
export const yamlIndent: Extension = [
  Prec.high(keymap.of([{ key: "Enter", run: breakLine }])),
  EditorView.inputHandler.of(alignDash),
];
