import { firstCodePoints, handleAround, lastCodePoints } from "@factgate/detect/internal";

/** Which part of a text or a list survives a cut. */
export type Keep = "first" | "last" | "ends";

/** How many of `room` items come from the start, and how many from the end. */
export function splitRoom(room: number, keep: Keep): { head: number; tail: number } {
  if (keep === "first" || room === Infinity) return { head: room, tail: 0 };
  const head = keep === "last" ? 0 : Math.ceil(room / 2);
  return { head, tail: room - head };
}

export function keptItems<Item>(items: readonly Item[], room: number, keep: Keep): Item[] {
  if (items.length <= room) return [...items];
  const { head, tail } = splitRoom(room, keep);
  return [...items.slice(0, head), ...items.slice(items.length - tail)];
}

/** What goes of a text if `room` code points stay. It splits no character and no handle. */
export function gapIn(text: string, room: number, keep: Keep): { from: number; to: number } {
  const { head, tail } = splitRoom(room, keep);
  const from = firstCodePoints(text, head).length;
  const to = text.length - lastCodePoints(text, tail).length;
  if (from >= to) return { from: text.length, to: text.length };
  return { from: handleAround(text, from)?.start ?? from, to: handleAround(text, to)?.end ?? to };
}

/** `room` code points of a longer text, with `…` where the rest was. */
export function keptText(text: string, room: number, keep: Keep): string {
  const { from, to } = gapIn(text, room, keep);
  return `${text.slice(0, from)}…${text.slice(to)}`;
}
