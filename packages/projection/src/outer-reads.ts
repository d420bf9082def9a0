import type { JsonValue } from "@factgate/path";

/** Text is shared rather than copied, but is written out for each row, so its length counts too. */
const CHARACTERS_PER_VALUE = 16;

/**
 * What `^` reads is the same for all rows of one enclosing item. Working it out for each of them
 * would cost the square of a reply's size, so the last result of each reader is kept.
 */
export class OuterReads<Result> {
  #last: Map<object, { readonly input: unknown; readonly result: Result }> | undefined;

  get(reader: object, input: unknown, compute: () => Result): Result {
    this.#last ??= new Map();
    const last = this.#last.get(reader);
    if (last && Object.is(last.input, input)) return last.result;
    const result = compute();
    this.#last.set(reader, { input, result });
    return result;
  }
}

/** How many values a fact counts as, in each row that repeats it. */
export function weightOf(value: JsonValue | undefined): number {
  if (typeof value === "string") return Math.floor(value.length / CHARACTERS_PER_VALUE);
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce<number>((sum, item) => sum + 1 + weightOf(item), 0);
}
