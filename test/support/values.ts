import fc from "fast-check";

/** Few names, so that random paths and random data meet, and among them those that break careless code. */
export const oddKey = fc.constantFrom(
  // Not a lone backslash: after that key, `JSON.parse` of Node 24.16 misreads other escaped keys as it.
  ...["a", "b", "c", "0", "", "$", "^", "a.b", "a[]", '"', "a\\b", "\n", "값"],
  ...["__proto__", "constructor", "toString", "length"],
);

/** JSON as `JSON.parse` gives it, with keys from `key` and leaves from `leaf`. */
export function jsonOf(
  key: fc.Arbitrary<string>,
  leaf: fc.Arbitrary<unknown>,
): fc.Arbitrary<unknown> {
  return fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 5, depthSize: "large" }, leaf, tie("list"), tie("object")),
    list: fc.array(tie("value"), { maxLength: 4 }),
    object: fc.array(fc.tuple(key, tie("value")), { maxLength: 5 }).map(Object.fromEntries),
  })).value;
}

export const scalar = fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.constant(null));

export const oddJson = jsonOf(oddKey, scalar);

/** Freezes a value at every depth, so that code which changes its input throws. */
export function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

/** `levels` lists or objects, one inside the other. */
export function nested(
  levels: number,
  wrap: (inner: unknown) => unknown = (inner) => [inner],
): unknown {
  let value: unknown = 1;
  for (let level = 0; level < levels; level++) value = wrap(value);
  return value;
}
