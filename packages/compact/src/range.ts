/** A stretch of a text, from `start` up to `end`. */
export interface Range {
  readonly start: number;
  readonly end: number;
}
