import type { JsonValue } from "@factgate/path";
import type { Source } from "../source.js";

/** A value that a model may use but not see. */
export interface Hidden {
  readonly kind: string;
  readonly value: JsonValue;
  /** `field` if a contract hides it by name, and `contract` if it was found in what a contract let through. */
  readonly madeBy: "field" | "contract" | "pattern";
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
}

export function printHandle({ kind, id }: Pick<Handle, "kind" | "id">): string {
  return `[${kind}~${id}]`;
}

/** The id in `[kind~id]`. */
export function idIn(printed: string): string {
  return printed.slice(-7, -1);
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
