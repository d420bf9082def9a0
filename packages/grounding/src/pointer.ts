/** Where a value is: its key and its parent's place. The root has none. */
export type Place = { readonly parent: Place; readonly key: string | number } | undefined;

/** The JSON pointer one key below `base`: `pointerTo("#", "a/b")` is `#/a~1b`. */
export function pointerTo(base: string, key: string | number): string {
  return `${base}/${String(key).replaceAll("~", "~0").replaceAll("/", "~1")}`;
}

/** A place as a pointer, such as `#/a/0`. */
export function pointerOf(place: Place): string {
  const keys: (string | number)[] = [];
  for (let current = place; current; current = current.parent) keys.push(current.key);
  return keys.reduceRight<string>(pointerTo, "#");
}
