import { KnownValues } from "@factgate/detect";
import { SECRET } from "@factgate/detect/internal";
import { isOrdinaryWord } from "@factgate/detect/people";
import type { JsonValue } from "@factgate/path";
import { toJsonText } from "../json-copy.js";
import type { Source } from "../source.js";

/** A value that a model may use but not see. */
export interface Hidden {
  readonly kind: string;
  readonly value: JsonValue;
  /** `field` if a contract hides it by name, and `contract` if it was found in what a contract let through. */
  readonly madeBy: "field" | "contract" | "pattern";
  /** It was only guessed from prose, or is an identifier made of a name. */
  readonly isGuess?: boolean | undefined;
}

/** What a model is shown for one spelling of a hidden value. */
export interface Handle extends Hidden {
  readonly id: string;
  /** The text that it replaced, which may be the value with escapes. */
  readonly spelling: string;
  /** Wherever it was met, the latest last. */
  readonly sources: Source[];
  /** The tools that have been given its value. */
  readonly sentTo: string[];
  /** The servers that have been given its value without being its source. */
  lentTo?: string[] | undefined;
}

export function printHandle({ kind, id }: Pick<Handle, "kind" | "id">): string {
  return `[${kind}~${id}]`;
}

/** One spelling of a value of one kind has one handle. */
export function identityOf({ kind, value, spelling }: Pick<Handle, "kind" | "value" | "spelling">) {
  return value === spelling
    ? `${kind} ${spelling}`
    : `${kind}:${JSON.stringify(value)} ${spelling}`;
}

export function spellingOf(value: JsonValue): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** A hidden field's value as it is kept. */
export function asHidden(given: unknown): JsonValue {
  return typeof given === "string" ? given : JSON.parse(toJsonText(given));
}

export const KIND_RULE = "A kind has 1 to 40 lower-case letters, digits and underscores.";

export function isKind(kind: unknown): kind is string {
  return typeof kind === "string" && /^[a-z\d_]{1,40}$/.test(kind);
}

const FIRMNESS = { pattern: 1, contract: 2, field: 3 };

/** Where two hidden values have one text, the firmer gives it its kind and its terms. */
export function firmnessOf({ kind, madeBy, isGuess }: Hidden): number {
  if (isGuess) return 0;
  return FIRMNESS[madeBy] + (kind === SECRET ? FIRMNESS.field : 0);
}

export function createKnownValues(): KnownValues<Hidden> {
  return new KnownValues<Hidden>({
    isWord: isOrdinaryWord,
    outranks: (later, earlier) => firmnessOf(later) > firmnessOf(earlier),
  });
}
