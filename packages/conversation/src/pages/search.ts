import { handleAround } from "@factgate/detect/internal";
import { type Pageable, textOf, wholeOf } from "@factgate/projection/internal";
import { textsIn } from "../json-copy.js";

/** How far a passage reaches on each side of what was found. */
const CONTEXT = 200;
const BETWEEN_PASSAGES = "\n…\n";

/** The rows or the passages that hold a text, in any case, and how many there are. */
export function search(content: Pageable, wanted: string): { found: Pageable; count: number } {
  const pattern = new RegExp(wanted.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "giu");
  if (content.kind === "list") {
    const holds = (item: Pageable) => valuesOf(item).some((text) => text.search(pattern) !== -1);
    const items = content.items.filter(holds);
    const limit = content.limit && items.length > content.limit ? content.limit : undefined;
    return {
      found: { kind: "list", items, total: items.length, keep: "first", limit },
      count: items.length,
    };
  }
  const passages = passagesOf(textOf(content), pattern);
  return {
    found: { kind: "text", text: passages.join(BETWEEN_PASSAGES), keep: "first" },
    count: passages.length,
  };
}

/** Labels are in every row, so only values are searched. */
function valuesOf(item: Pageable): string[] {
  return textsIn(wholeOf(item));
}

function passagesOf(text: string, pattern: RegExp): string[] {
  const ranges: { start: number; end: number }[] = [];
  for (const { 0: found, index } of text.matchAll(pattern)) {
    const last = ranges.at(-1);
    const [start, end] = [
      Math.max(0, index - CONTEXT),
      Math.min(text.length, index + found.length + CONTEXT),
    ];
    if (last && start <= last.end) last.end = end;
    else ranges.push({ start, end });
  }
  return ranges.map(({ start, end }) =>
    text.slice(boundaryBefore(text, start), boundaryBefore(text, end)),
  );
}

/** Neither a character nor a handle is split. */
function boundaryBefore(text: string, at: number): number {
  const isInsideCharacter = (text.codePointAt(at - 1) ?? 0) > 0xffff;
  return handleAround(text, at)?.start ?? (isInsideCharacter ? at - 1 : at);
}
