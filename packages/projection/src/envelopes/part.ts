import type { Caveat } from "../caveat.js";
import type { Projection } from "../project.js";
import type { Unmatched } from "../unmatched.js";

/** What comes of one part: a projection, or the copy of a part without a contract. */
export type Outcome = Projection | Unmatched;

/** One way to read a part of a reply. */
export type Reading = { readonly caveats?: readonly Caveat[] } & (
  | { readonly kind: "data"; readonly data: unknown }
  /** The text of an MCP result, which no path of a contract reaches. */
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "error"; readonly texts: readonly string[] }
);

/** What one contract is applied to: a whole reply, or one data part of an A2A reply. */
export interface Part {
  /** From the outside in. The first that gives a fact counts, or else the last. */
  readonly readings: readonly [Reading, ...Reading[]];
  /** Its own text, for a contract that parses that or takes it as it is. */
  readonly text?: string | undefined;
  /** Those that hold however it is read. */
  readonly caveats: readonly Caveat[];
  /** Set if it is an outcome already, which the A2A interceptor has signed. */
  readonly signed?: Outcome | undefined;
}

/** The values in which a schema id or a `match` is looked for. */
export function valuesOf({ readings }: Part): unknown[] {
  return readings.flatMap((reading) => (reading.kind === "data" ? [reading.data] : []));
}

/** A part as it came. */
export function outerValueOf({ readings: [first] }: Part): unknown {
  return contentOf(first);
}

/** An error has none. */
export function contentOf(reading: Reading): unknown {
  if (reading.kind === "error") return undefined;
  return reading.kind === "data" ? reading.data : reading.text;
}
