import { findLabelled } from "./labels/find-labelled.js";
import { findShapes } from "./shapes/find-shapes.js";
import { joinSpans, type Span } from "./span.js";
import { Tally } from "./tally.js";

export interface FindOptions {
  /** Stops the search as soon as it has counted more different values than it allows. */
  readonly tally?: Tally;
  /** The kind of the values under a label of your own, if it has one. */
  readonly kindUnder?: (label: string) => string | undefined;
}

/**
 * Where a text has values that their shape or their label shows to be sensitive. The spans are in
 * order and never overlap. What is nested too deeply to be read counts as one secret.
 *
 * @throws TooManyValuesError as soon as `tally` has counted more different values than it allows.
 * @example
 * findSensitive('{"pin":4711}'); // [{ start: 7, end: 11, kind: "secret", value: 4711 }]
 */
export function findSensitive(text: string, options: FindOptions = {}): Span[] {
  const { tally = new Tally(), kindUnder } = options;
  // Of two equal spans the first counts, and a label says more than a shape.
  return joinSpans(text, [...findLabelled(text, tally, kindUnder), ...findShapes(text, tally)]);
}
