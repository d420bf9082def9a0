/** One thing that a model was shown. */
export interface Evidence {
  /** `user`, `input` or a tool's schema id. */
  readonly source: string;
  readonly data: unknown;
  /** What the model wrote in the call that gave this reply. */
  readonly arguments?: unknown;
}

/** Where a value of the output was first seen. */
export interface Provenance {
  /** A pointer into the output, such as `#/orders/0/id`. */
  path: string;
  source: string;
  /** The position of the item in the evidence. */
  evidence: number;
  /** A pointer into that item's `data`. */
  at: string;
}

/** An item of evidence, and its position in the order of events. */
export interface Entry {
  readonly item: Evidence;
  readonly position: number;
}

/** The sources that are no tool's reply, and so cannot be an echo. */
export const GIVEN_SOURCES: readonly string[] = ["user", "input"];
