import { getOwn, pointerTo } from "@factgate/path/internal";
import { SchemaError } from "../violation.js";

/** One thing that a rewrite changed. */
export interface Note {
  /** Where, in the original schema. */
  readonly path: string;
  readonly change: string;
  /** Whether the rewrite accepts other values than the original did. */
  readonly lossy: boolean;
}

/** Collects notes, each once. */
export class Notes {
  readonly #notes = new Map<string, Note>();
  readonly #dropsMisspellings: boolean;

  constructor({ dropsMisspellings = false } = {}) {
    this.#dropsMisspellings = dropsMisspellings;
  }

  /** Dropping a misspelling loses a constraint that its writer relies on, so by default this throws. */
  misspelt(path: string, key: string, meant: string): void {
    if (this.#dropsMisspellings) return;
    const message = `This is misspelt. Write ${meant}.`;
    throw new SchemaError("not_a_schema", pointerTo(path, key), message);
  }

  changed(path: string, change: string): void {
    this.#notes.set(`${path} ${change}`, { path, change, lossy: false });
  }

  lost(path: string, change: string): void {
    this.#notes.set(`${path} ${change}`, { path, change, lossy: true });
  }

  list(): Note[] {
    return [...this.#notes.values()];
  }
}

const HOLD_NUMBERS = [
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["enum", "const", "default"],
];

/** Such an integer was rounded when the schema was parsed, and is written back with other digits. */
export function noteRoundedIntegers(node: unknown, path: string, notes: Notes): void {
  const isInexact = (value: unknown) => Number.isInteger(value) && !Number.isSafeInteger(value);
  for (const keyword of HOLD_NUMBERS) {
    if (![getOwn(node, keyword)].flat().some(isInexact)) continue;
    notes.lost(path, `${keyword} has an integer beyond 2^53, which is rounded.`);
  }
}
