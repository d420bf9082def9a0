import { MAX_NESTING } from "@factgate/detect/internal";
import type { Keep } from "./keep.js";

/** What to remove from a value and how much of the rest to keep. Limits are integers of at least 1. */
export interface CompactOptions {
  /** Paths inside the value to remove first. */
  readonly exclude?: readonly string[];
  /** Keys to drop besides the defaults, matched exactly. */
  readonly dropKeys?: readonly string[];
  /** Drops any key that holds one of these, ignoring case and all but letters and digits. */
  readonly dropKeyFragments?: readonly string[];
  /** In code points. Default 1200. */
  readonly maxStringLength?: number;
  /** Default 12. */
  readonly maxListItems?: number;
  /** Default 40. */
  readonly maxObjectItems?: number;
  /** The value itself is at depth 1. Default 5; more than 256 means 256. */
  readonly maxDepth?: number;
  /** A cap on `JSON.stringify(value).length`, at least 64. No default. */
  readonly maxTotalLength?: number;
  /** Replaces personal identifiers and secrets inside strings, as `maskText` does. */
  readonly mask?: boolean;
  /** Which part of a string or a list survives its limit. Default `first`. */
  readonly keep?: Keep;
}

export interface Limits {
  readonly maxStringLength: number;
  readonly maxListItems: number;
  readonly maxObjectItems: number;
  readonly maxDepth: number;
  readonly maxTotalLength: number;
}

export function limitsOf(options: CompactOptions): Limits {
  const limit = (name: keyof Limits, fallback: number, least = 1): number => {
    const value = options[name] ?? fallback;
    if (value >= least && Math.floor(value) === value) return value;
    throw new RangeError(`${name} must be an integer of at least ${least}.`);
  };
  return {
    maxStringLength: limit("maxStringLength", 1200),
    maxListItems: limit("maxListItems", 12),
    maxObjectItems: limit("maxObjectItems", 40),
    maxDepth: Math.min(limit("maxDepth", 5), MAX_NESTING),
    maxTotalLength: limit("maxTotalLength", Infinity, 64),
  };
}
