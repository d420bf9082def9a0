import type { ConcealText } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";

/** How a conversation puts its handles into the facts, before anything is cut. */
export interface Concealer {
  /** The handle for the value of a hidden field. */
  readonly hide: (kind: string, value: unknown) => string;
  readonly text: ConcealText;
  /** For a fact whose strings have been through `text`. */
  readonly keysAndNumbers: (fact: JsonValue) => JsonValue;
}
