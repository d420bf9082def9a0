/** The providers that a schema can be checked and rewritten for. */
export const TARGET_NAMES = ["openai", "anthropic", "gemini"] as const;

/** A provider whose rules take the place of the subset's. */
export type Target = (typeof TARGET_NAMES)[number];

/** The options of `checkSchema` and `toStrict`. */
export interface TargetOptions {
  readonly target?: Target | undefined;
}
