import type { Violation } from "@factgate/path/internal";
import { isDeeperThan } from "./json.js";
import { SchemaError } from "./violation.js";

/** The deepest value that is walked, which is far from the stack's limit. */
export const MAX_VALUE_DEPTH = 256;

const TOO_DEEP = `The value is over ${MAX_VALUE_DEPTH} levels deep.`;

/** The violation of a value that is too deep to walk, if this is one. */
export function depthViolation(value: unknown): Violation | undefined {
  if (!isDeeperThan(value, MAX_VALUE_DEPTH)) return undefined;
  return { path: "#", rule: "max_depth", message: TOO_DEEP };
}

/** Gives the value back, or throws a `SchemaError` if it is too deep to walk. */
export function withinDepth(value: unknown): unknown {
  if (isDeeperThan(value, MAX_VALUE_DEPTH)) throw new SchemaError("too_large", "#", TOO_DEEP);
  return value;
}
