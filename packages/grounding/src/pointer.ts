import { pointerTo } from "@factgate/path/internal";

/** Where a value is: its key and its parent's place. The root has none. */
export type Place = { readonly parent: Place; readonly key: string | number } | undefined;

/** A place as a pointer, such as `#/a/0`. */
export function pointerOf(place: Place): string {
  const keys: (string | number)[] = [];
  for (let current = place; current; current = current.parent) keys.push(current.key);
  return keys.reduceRight<string>((base, key) => pointerTo(base, key), "#");
}
