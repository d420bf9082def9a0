import type { JsonValue } from "@factgate/path";
import type { Concealer } from "./concealer.js";

/** What there is to search in one reply, before anything of it is replaced or cut. */
export class Exposed {
  /** The values that a contract hides by name. */
  readonly hidden: { readonly kind: string; readonly value: unknown }[] = [];
  /** The values that are to be hidden for their form, which the detector does not see. */
  readonly found: { readonly kind: string; readonly value: string }[] = [];
  /** The texts in which all that looks sensitive is to be hidden. */
  readonly texts = new Set<string>();
  /** The whole reply, if no contract says what in it matters. It is not shown, but may make values known. */
  whole: unknown;

  addTextsOf(value: JsonValue): this {
    if (typeof value === "string") this.texts.add(value);
    else if (typeof value === "object" && value !== null) {
      for (const inner of Object.values(value)) this.addTextsOf(inner);
    }
    return this;
  }
}

/**
 * What may pass of a reply, with nothing replaced or cut yet. Whoever hides values searches what
 * `expose` gives, and then calls `finish`, once.
 */
export interface Reception<Result> {
  readonly expose: () => Exposed;
  readonly finish: (concealer: Concealer) => Result;
}
