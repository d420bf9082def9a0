import type { Range } from "@factgate/detect";

/** Values of your own to hide, as handles of this kind. */
export interface HideRule {
  /** Lower-case letters, digits and `_`. */
  readonly kind: string;
  /** Found in any case of letters, and behind escapes. */
  readonly values?: readonly string[] | undefined;
  readonly pattern?: string | RegExp | undefined;
  /** Keys, columns and the like, whose values are hidden. */
  readonly labels?: readonly string[] | undefined;
}

/** Finds sensitive values in a text. If it throws, nothing of that text is shown. */
export type Recognizer = (text: string) => readonly Recognized[] | Promise<readonly Recognized[]>;

export interface Recognized extends Range {
  readonly kind: string;
}

/** What is hidden, beyond what contracts, shapes and labels say. */
export interface HidingOptions {
  readonly hide?: readonly HideRule[] | undefined;
  /** Texts that are never hidden by their shape, their label or as a person's. */
  readonly keep?: readonly string[] | undefined;
  /** Whether names and street addresses are looked for in prose. Default `true`. */
  readonly people?: boolean | undefined;
  readonly recognizers?: readonly Recognizer[] | undefined;
  /** Texts such as a `.env` file. All that would be hidden in them is known from the start. */
  readonly learnFrom?: readonly string[] | undefined;
}
