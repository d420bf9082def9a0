import { mapJson } from "../json-copy.js";
import { replaceSpans } from "../replace-spans.js";
import { createRevealStream, revealText } from "../text/reveal.js";
import { findUnescaped, withoutOverlaps } from "../text/unescaped.js";
import { findHandleLooks, type Handle, printHandle } from "./handle.js";
import type { HandleTable } from "./handle-table.js";
import { ReplyHandles } from "./reply-handles.js";
import { TextIndex } from "./text-index.js";

/** Which handles to put back. */
export type Kinds = readonly string[] | "any";

/** A copy with handles put back. A string that is one handle becomes the value, with its type. */
export function reveal(table: HandleTable, value: unknown, kinds: Kinds): unknown {
  const wanted = wantedIn(table, kinds);
  const inText = (text: string) => revealText(text, (printed) => wanted(printed)?.spelling);
  return mapJson(value, {
    key: inText,
    text(text) {
      const handle = wanted(text);
      return handle ? structuredClone(handle.value) : inText(text);
    },
  });
}

export function revealStream(table: HandleTable, kinds: Kinds): TransformStream<string, string> {
  const wanted = wantedIn(table, kinds);
  return createRevealStream((printed) => wanted(printed)?.spelling);
}

function wantedIn(table: HandleTable, kinds: Kinds): (printed: string) => Handle | undefined {
  // A lone kind from untyped code must not be searched as text.
  const wanted = new Set([kinds].flat());
  return (printed) => {
    const handle = table.printedAs(printed);
    return handle && (kinds === "any" || wanted.has(handle.kind)) ? handle : undefined;
  };
}

/** The reverse of {@link reveal}, for the values of these handles. */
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
  if (typeof value === "number") return spelling.length >= 3;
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
