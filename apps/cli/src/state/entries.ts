import { type Handle, handleSchema } from "@factgate/conversation/internal";
import type { JsonValue } from "@factgate/path";
import { stringify } from "safe-stable-stringify";
import * as z from "zod/mini";

/** `at` is the last use that was written down, in milliseconds since 1970. */
export type Entry =
  | { readonly at: number; readonly handle: Handle }
  | { readonly at: number; readonly id: string; readonly note: JsonValue };

export const DAY_MS = 24 * 60 * 60 * 1000;
export const LIFE_MS = 30 * DAY_MS;

const MAX_SOURCES = 256;

export const entriesSchema: z.ZodMiniType<Entry[]> = z.array(
  z.union([
    z.object({ at: z.number(), handle: handleSchema }),
    z.object({
      at: z.number(),
      id: z.string(),
      note: z.custom<JsonValue>((value) => value !== undefined),
    }),
  ]),
);

export function nameOfHandle({ kind, id }: Pick<Handle, "kind" | "id">): string {
  return `${kind}~${id}`;
}

export function nameOfNote(id: string): string {
  return `#${id}`;
}

export function nameOf(entry: Entry): string {
  return "handle" in entry ? nameOfHandle(entry.handle) : nameOfNote(entry.id);
}

/** Two entries of one name as one. Segments are read in any order, so only their times decide. */
export function mergeEntries(known: Entry, added: Entry): Entry {
  const [earlier, later] = known.at <= added.at ? [known, added] : [added, known];
  if (!("handle" in earlier && "handle" in later)) return later;
  if (earlier.handle.spelling !== later.handle.spelling) return earlier;
  const sources = union(earlier.handle.sources, later.handle.sources).slice(-MAX_SOURCES);
  const sentTo = union(earlier.handle.sentTo, later.handle.sentTo);
  const lentTo = union(earlier.handle.lentTo ?? [], later.handle.lentTo ?? []);
  const handle = { ...later.handle, sources, sentTo, ...(lentTo.length > 0 && { lentTo }) };
  return { at: later.at, handle };
}

/** Whether a handle says anything that the stored one does not. */
export function addsTo(stored: Handle, handle: Handle): boolean {
  return (
    handle.madeBy !== stored.madeBy ||
    Boolean(handle.isGuess) !== Boolean(stored.isGuess) ||
    hasMore(handle.sentTo, stored.sentTo) ||
    hasMore(handle.lentTo ?? [], stored.lentTo ?? []) ||
    hasMore(handle.sources, stored.sources)
  );
}

/** A conversation changes the lists of its handles in place. */
export function copyOf(handle: Handle): Handle {
  return { ...handle, sources: [...handle.sources], sentTo: [...handle.sentTo] };
}

function hasMore<Item>(items: readonly Item[], than: readonly Item[]): boolean {
  const known = new Set(than.map(textOf));
  return items.some((item) => !known.has(textOf(item)));
}

function union<Item>(earlier: readonly Item[], later: readonly Item[]): Item[] {
  const repeated = new Set(later.map(textOf));
  return [...earlier.filter((item) => !repeated.has(textOf(item))), ...later];
}

function textOf(item: unknown): string {
  return stringify(item) ?? "";
}
