import { HANDLE } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";

/** A value that a model may use but not see. */
export interface Handle {
  readonly id: string;
  readonly kind: string;
  readonly value: JsonValue;
  /** The text that it replaced, which may be the value with escapes. */
  readonly spelling: string;
  /** `field` if a contract hides it by name, and `contract` if it was found in what a contract let through. */
  madeBy: "field" | "contract" | "pattern";
  /** The servers without a contract that gave it. */
  readonly servers: string[];
  /** For a secret: the calls that read it from a file. */
  readonly files: FileCall[];
  /** The tools that have been given its value. */
  readonly sentTo: string[];
}

export interface FileCall {
  readonly server: string;
  /** The call's string arguments. */
  readonly arguments: Readonly<Record<string, string>>;
}

export const SECRET = "secret";

const EVERY_HANDLE = new RegExp(HANDLE, "g");

export function printHandle({ kind, id }: Pick<Handle, "kind" | "id">): string {
  return `[${kind}~${id}]`;
}

/** All that looks like a handle, whether or not it is one. */
export function findHandleLooks(text: string): { start: number; end: number; text: string }[] {
  if (!text.includes("~")) return [];
  return Array.from(text.matchAll(EVERY_HANDLE), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    text: found,
  }));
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
