/** All in a reply that a model could read. */
export interface Parts {
  readonly texts: readonly string[];
  /** Any JSON. A client shows it in place of the texts, so each of the two has the whole budget. */
  readonly data?: unknown;
}
