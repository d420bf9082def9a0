/** Says what stands in place of all that must not be shown. */
export interface Concealer {
  /** Whether its marks stand for values that are gone, which a report then tells. Handles do not. */
  readonly losesValues: boolean;
  /** With `masks`, what looks sensitive goes too, and else only what is known to be. */
  readonly text: (text: string, masks: boolean) => string;
  readonly number: (value: number) => string | number;
  /** For a value that is hidden by name. */
  readonly hidden: (kind: string, value: unknown) => string;
  /** The kind of the values under a key of open data, if the user has them hidden. */
  readonly kindUnder?: ((key: string) => string | undefined) | undefined;
}
