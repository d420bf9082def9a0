import { getOwn } from "./json.js";

/** The JSON Pointer below `base`: `pointerTo("#", "a/b", 0)` is `#/a~1b/0`. */
export function pointerTo(base: string, ...keys: (string | number)[]): string {
  const escaped = keys.map((key) => String(key).replaceAll("~", "~0").replaceAll("/", "~1"));
  return [base, ...escaped].join("/");
}

/** The keys of a reference such as `#/$defs/a~1b`, or `undefined` if it is no local pointer. */
export function keysOfRef(ref: unknown): string[] | undefined {
  if (typeof ref !== "string" || !/^#(?:\/|$)/.test(ref)) return undefined;
  return keysOfPointer(percentDecoded(ref));
}

/** The reverse of {@link pointerTo}: `#/a~1b/0` gives `a/b` and `0`. */
export function keysOfPointer(pointer: string): string[] {
  const keys = pointer.split("/").slice(1);
  return keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function valueAt(root: unknown, keys: readonly string[]): unknown {
  return keys.reduce(
    (node, key) => (Array.isArray(node) ? node[Number(key)] : getOwn(node, key)),
    root,
  );
}

export function percentDecoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // Generators do write a bare % in names.
    return text;
  }
}
