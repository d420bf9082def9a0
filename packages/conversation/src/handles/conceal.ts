import { KnownTexts, type Range, replaceSpans } from "@factgate/detect";
import { findHandleLooks, withoutOverlaps } from "@factgate/detect/internal";
import { mapJson } from "../json-copy.js";
import { type Handle, printHandle } from "./handle.js";
import type { HandleTable } from "./handle-table.js";
import { MIN_HIDDEN_LENGTH } from "./known-texts.js";
import { ReplyHandles } from "./reply-handles.js";

/** The reverse of `reveal`, for the values of these handles. With `wasSent`, also inside a word. */
export function conceal(
  table: HandleTable,
  value: unknown,
  handles: readonly Handle[],
  wasSent = false,
): unknown {
  const alone = new KnownTexts<Handle>({ prefixLength: 1 });
  const joined = new KnownTexts<Handle>({ needsGap: false });
  const wholes = new Map<string, Handle>();
  for (const handle of handles.toReversed().filter(isDistinctive)) {
    const mayBeJoined = wasSent && handle.spelling.length >= MIN_HIDDEN_LENGTH;
    (mayBeJoined ? joined : alone).set(handle.spelling, handle);
    wholes.set(JSON.stringify(handle.value), handle);
  }
  const hasObjects = handles.some((handle) => typeof handle.value === "object");
  const made = new ReplyHandles(table);

  function inText(text: string): string {
    const handlesThere = findHandleLooks(text).filter((look) => made.isHandle(look.text));
    const spans: (Range & { entry?: Handle })[] = [
      ...handlesThere,
      ...alone.find(text),
      ...joined.find(text),
    ];
    return replaceSpans(text, withoutOverlaps(spans), ({ start, end, entry }) =>
      entry ? made.take(entry, text.slice(start, end)) : text.slice(start, end),
    );
  }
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
