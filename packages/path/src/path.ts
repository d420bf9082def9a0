/** One move through a value: `a`, `[0]` or `[]`. */
export type Step =
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "index"; readonly index: number }
  | { readonly kind: "each" };

/** A parsed path. With no steps it is `$`, the value itself. */
export type Path = readonly Step[];
