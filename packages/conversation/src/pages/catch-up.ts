// A page of an earlier reply must not show what has been hidden since.
import type { JsonValue } from "@factgate/path";
import { type Pageable, textOf } from "@factgate/projection/internal";
import { knownConcealer } from "../hiding/conceal.js";
import { type HiddenSpan, withHandles } from "../hiding/concealer.js";
import type { Turn } from "../history.js";
import { mapJson } from "../json-copy.js";
import type { Memory } from "../memory.js";
import { recordOf } from "./document.js";
import type { Target } from "./next-page.js";

/** The count of changes to the handles at which each of these had nothing more to hide. */
const cleanAt = new WeakMap<Pageable, number>();

/** The same place, in a new document if the old one holds a value that is known by now. */
export function catchUp(memory: Memory, target: Target): Target {
  const { handles, history } = memory;
  handles.refresh();
  if (cleanAt.get(target.content) === handles.changes) return target;
  const concealer = knownConcealer(memory);
  let found: HiddenSpan[] = [];
  const content = mapTexts(target.content, (text) => {
    const spans = concealer.spansIn(text, false);
    if (spans.length > 0) found = spans;
    return withHandles(text, spans);
  });
  if (found.length === 0) {
    cleanAt.set(target.content, handles.changes);
    return target;
  }
  const document = { id: history.newId(), content: recordOf(target.label, content) };
  const source = history.sourceOf(target.documentId);
  const turn: Turn = { kind: "search", source, evidence: [], document };
  const json = JSON.stringify(turn);
  concealer.handles.keep(json, source);
  history.add(turn, json.length);
  const gap = { at: [0], ...movedRange(target, content, found) };
  return { documentId: document.id, label: target.label, content, gap };
}

/** Rows keep their places. A value or a row that was being read as JSON text starts again. */
function movedRange({ gap }: Target, content: Pageable, spans: readonly HiddenSpan[]) {
  if (content.kind === "list") return { from: gap.from, to: gap.to };
  if (content.kind !== "text") return { from: 0, to: textOf(content).length };
  const move = (offset: number, side: "start" | "end"): number => {
    const at = spans.find(({ start, end }) => start < offset && offset < end)?.[side] ?? offset;
    return spans
      .filter(({ end }) => end <= at)
      .reduce((moved, { start, end, handle }) => moved + handle.length - (end - start), at);
  };
  return { from: move(gap.from, "start"), to: move(gap.to, "end") };
}

function mapTexts(content: Pageable, change: (text: string) => string): Pageable {
  if (content.kind === "text") return { ...content, text: change(content.text) };
  if (content.kind === "list") {
    return { ...content, items: content.items.map((item) => mapTexts(item, change)) };
  }
  if (content.kind === "record") {
    const fields = content.fields.map((one) => ({
      ...one,
      content: mapTexts(one.content, change),
    }));
    return { ...content, fields };
  }
  return { ...content, value: mapJson(content.value, { text: change, key: change }) as JsonValue };
}
