import { keysOfRef, valueAt } from "@factgate/path/internal";

/** What a `$ref` points to in its own schema, if anything. */
export function resolveRef(root: unknown, ref: unknown): unknown {
  const keys = keysOfRef(ref);
  return keys && valueAt(root, keys);
}
