import { mapJson } from "../json-copy.js";
import { replaceSpans, withoutOverlaps } from "../text/spans.js";
import { findUnescaped } from "../text/unescaped.js";
import { findHandleLooks, type Handle, printHandle } from "./handle.js";
import type { HandleTable } from "./handle-table.js";
import { MIN_HIDDEN_LENGTH } from "./known-texts.js";
import { ReplyHandles } from "./reply-handles.js";
import { TextIndex } from "./text-index.js";

/** The reverse of `reveal`, for the values of these handles. */
export function conceal(table: HandleTable, value: unknown, handles: readonly Handle[]): unknown {
  const spellings = new TextIndex<Handle>({ prefixLength: 1 });
  const wholes = new Map<string, Handle>();
  for (const handle of handles.toReversed().filter(isDistinctive)) {
    spellings.set(handle.spelling, handle);
    wholes.set(JSON.stringify(handle.value), handle);
  }
  const hasObjects = handles.some((handle) => typeof handle.value === "object");
  const made = new ReplyHandles(table);
  const inText = (text: string) => concealText(text, spellings, made);
  const concealed = mapJson(value, {
    key: inText,
    text: inText,
    whole(inner) {
      if (typeof inner === "object" && (!hasObjects || Array.isArray(inner))) return undefined;
      const handle = wholes.get(JSON.stringify(inner));
      return handle && printHandle(handle);
    },
  });
  made.keep(JSON.stringify(concealed) ?? "");
  return concealed;
}

/** A 5 or a `true` in a history is seldom the one that was hidden. */
function isDistinctive({ value, spelling }: Handle): boolean {
  if (typeof value === "number") return spelling.length >= MIN_HIDDEN_LENGTH;
  return typeof value !== "boolean" && spelling.trim() !== "";
}

function concealText(text: string, spellings: TextIndex<Handle>, made: ReplyHandles): string {
  const handlesThere = findHandleLooks(text).filter((look) => made.isHandle(look.text));
  const spans: { start: number; end: number; entry?: Handle }[] = [
    ...handlesThere,
    ...findUnescaped(text, (layer) => spellings.find(layer)),
  ];
  return replaceSpans(text, withoutOverlaps(spans), ({ start, end, entry }) => {
    const spelling = text.slice(start, end);
    return entry
      ? made.take({ kind: entry.kind, value: entry.value, madeBy: entry.madeBy, spelling })
      : spelling;
  });
}
