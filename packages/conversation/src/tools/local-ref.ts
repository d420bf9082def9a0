import { getOwn } from "@factgate/path/internal";

/** The keys of a `$ref` that points into its own schema. */
export function keysOfRef(ref: unknown): string[] | undefined {
  if (typeof ref !== "string" || !/^#(?:\/|$)/.test(ref)) return undefined;
  try {
    const keys = decodeURIComponent(ref).split("/").slice(1);
    return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  } catch {
    return undefined;
  }
}

/** What a `$ref` points to in its own schema, if anything. */
export function resolveRef(root: unknown, ref: unknown): unknown {
  return keysOfRef(ref)?.reduce(
    (value: unknown, key) => (Array.isArray(value) ? value[Number(key)] : getOwn(value, key)),
    root,
  );
}
