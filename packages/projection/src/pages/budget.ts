// The one way in which facts give way to a budget, in a prompt and in a conversation's first page.
import { splitRoom } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";
import type { LayoutItem } from "../view.js";
import type { Pageable, PageableList, PageableRecord } from "./pageable.js";
import { type Cut, type Place, show, showList, shownLength, showText, textOf } from "./show.js";

/** How much of some facts is shown. */
export interface Allowance {
  /** Those that are shown at all. */
  readonly facts: ReadonlySet<Pageable>;
  /** The characters that each list and each text may take, so that the longest give way first. */
  readonly room: number;
}

interface Demand {
  readonly facts: readonly Pageable[];
  /** Those of them that may be left out. */
  readonly optional: readonly Pageable[];
  /** More room than this could not fit. */
  readonly mostRoom?: number;
}

/**
 * The largest allowance that fits. Rows go before whole facts do, but a fact that is longer than a
 * list's first row goes before that row, and the room that it frees is given back to the rows.
 */
export function fitFacts(
  { facts, optional, mostRoom = Infinity }: Demand,
  fits: (allowance: Allowance) => boolean,
): Allowance | undefined {
  const mayGo = new Set(optional);
  const required = facts.filter((fact) => !mayGo.has(fact));
  const shortestFirst = optional.toSorted((one, other) => leastLength(one) - leastLength(other));
  const allow = (count: number, room: number): Allowance => ({
    facts: new Set([...required, ...shortestFirst.slice(0, count)]),
    room,
  });

  const firstRows = [0, ...facts.flatMap(firstRowLength)].sort((one, other) => one - other);
  const rank = largest(firstRows.length - 1, (at) => {
    const room = firstRows[at] ?? 0;
    return fits(allow(optional.filter((fact) => leastLength(fact) <= room).length, room));
  });
  const leastRoom = firstRows[rank ?? 0] ?? 0;
  const count = largest(optional.length, (one) => fits(allow(one, leastRoom)));
  if (count === undefined) return undefined;

  const longest =
    mostRoom < Infinity
      ? mostRoom
      : facts.reduce((most, fact) => Math.max(most, shownLength(fact)), 0);
  const extra = largest(longest - leastRoom, (more) => fits(allow(count, leastRoom + more)));
  return allow(count, leastRoom + (extra ?? 0));
}

/** The facts of a record, as far as they are allowed. What is not shown is added to `cuts`. */
export function itemsWithin(
  { fields }: PageableRecord,
  allowance: Allowance,
  cuts: Cut[] = [],
): LayoutItem[] {
  return fields.flatMap(({ label, content }, index): LayoutItem[] => {
    const value = showWithin(content, allowance, { at: [index], label, cuts });
    if (value === undefined) return [];
    return content.kind === "list"
      ? [{ label, value, total: content.total, keep: content.keep }]
      : [{ label, value, total: undefined }];
  });
}

/** The largest amount up to `most` that passes. It was seen to, so an uneven measure cannot break a cap. */
export function largest(most: number, passes: (amount: number) => boolean): number | undefined {
  if (most < 0) return undefined;
  // The whole needs no note on what is missing, so it may pass where a little less does not.
  if (passes(most)) return most;
  if (most === 0 || !passes(0)) return undefined;
  let [low, high] = [0, most - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A text this short is not worth a ref, which is longer. */
export const LEAST_CUT = 64;

function showWithin(
  content: Pageable,
  { facts, room }: Allowance,
  place: Place,
): JsonValue | undefined {
  if (!facts.has(content)) {
    const { length } = textOf(content);
    place.cuts.push({ at: place.at, label: place.label, from: 0, to: length, total: length });
    return undefined;
  }
  if (content.kind === "list") return showList(content, countFitting(content, room), place);
  const mayBeCut = content.kind === "text" && content.text.length > LEAST_CUT;
  return mayBeCut ? showText(content, room, place) : show(content, place);
}

function countFitting({ items, keep }: PageableList, room: number): number {
  let used = 0;
  for (let count = 0; count < items.length; count++) {
    const [before, after] = [splitRoom(count, keep), splitRoom(count + 1, keep)];
    const next = after.head > before.head ? items[before.head] : items.at(-after.tail);
    used += next ? shownLength(next) + 1 : 0;
    if (used > room) return count;
  }
  return items.length;
}

/** The room that a list needs for one row, in a list of one or none. */
function firstRowLength(fact: Pageable): number[] {
  const row = fact.kind === "list" && fact.items.at(fact.keep === "last" ? -1 : 0);
  return row ? [shownLength(row) + 1] : [];
}

function leastLength(fact: Pageable): number {
  return fact.kind === "list" ? 0 : shownLength(fact);
}
