import type { Path } from "@factgate/path";
import { numbersIn } from "./find-numbers.js";
import { layoutOf } from "./layout.js";
import { linksIn } from "./links.js";
import type { Place } from "./pointer.js";
import { takesChild } from "./rules.js";
import { isScalar, type Scalar, walk } from "./walk.js";

/** A string, number or key of the evidence, in the forms in which it is compared. */
export interface Leaf {
  readonly place: Place;
  readonly text: string;
  /** The text as `layoutOf` gives it, in which the ends of a value are judged. */
  readonly layout: string;
  readonly isNumber: boolean;
  readonly numbers: ReadonlySet<string> | undefined;
  readonly links: ReadonlySet<string> | undefined;
}

/** Text as it is compared: in NFC, with plain quotes and one space for each run of white space. */
export function normalize(text: string): string {
  return text
    .normalize("NFC")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"');
}

/** One spelling for a text in any case of letters. */
export function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase();
}

/** Each distinct value and key in the data, where it first stands. */
export function leavesOf(data: unknown): Leaf[] {
  const places = new Map<Scalar, Place>();
  for (const { value, place } of walk(data, { start: 0, descend: () => 0, revisits: false })) {
    if (typeof place?.key === "string" && !places.has(place.key)) places.set(place.key, place);
    if (isScalar(value) && !places.has(value)) places.set(value, place);
  }
  return Array.from(places, ([value, place]) => toLeaf(value, place));
}

/** The values at a path in the data, or below it. Keys are no facts. */
export function leavesAt(data: unknown, path: Path): Leaf[] {
  const descend = (depth: number, key: string | number, parent: object) => {
    const step = path[depth];
    if (!step) return depth;
    return takesChild(step, key, parent) ? depth + 1 : undefined;
  };
  const leaves: Leaf[] = [];
  for (const { value, place, state } of walk(data, { start: 0, descend, revisits: true })) {
    if (state === path.length && isScalar(value)) leaves.push(toLeaf(value, place));
  }
  return leaves;
}

function toLeaf(value: Scalar, place: Place): Leaf {
  const isNumber = typeof value !== "string";
  const written = String(value).normalize("NFC");
  const text = isNumber ? written : normalize(written);
  const laidOut = layoutOf(written);
  const layout = laidOut === written ? text : normalize(laidOut);
  const links = isNumber ? undefined : setOf(linksIn(written));
  return { place, text, layout, isNumber, numbers: setOf(numbersIn(layout)), links };
}

/** Most leaves have no number and no link, and an empty set each would double their size. */
function setOf(texts: string[]): Set<string> | undefined {
  return texts.length > 0 ? new Set(texts) : undefined;
}
