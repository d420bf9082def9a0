/** More different values were found than a {@link Tally} allows. The message names the limit. */
export class TooManyValuesError extends Error {
  override readonly name = "TooManyValuesError";
  readonly code = "too_large";
}

/** Counts different values over any number of searches, so that one can stop long before its end. */
export class Tally {
  readonly #values = new Set<unknown>();
  readonly #limit: number;

  constructor(limit = Infinity) {
    this.#limit = limit;
  }

  count(value: unknown): void {
    if (this.#limit === Infinity || this.#values.add(value).size <= this.#limit) return;
    const limit = this.#limit.toLocaleString("en");
    throw new TooManyValuesError(`It has over ${limit} different values to hide. Ask for less.`);
  }
}
