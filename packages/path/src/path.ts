/** One move through a value: `a`, `[0]`, `[]` or `[*]`. */
export type Step =
  | { readonly kind: "key"; readonly key: string }
  | { readonly kind: "index"; readonly index: number }
  | { readonly kind: "each" }
  | { readonly kind: "values" };

/** A parsed path. With no steps it is `$`, the value itself. */
export type Path = readonly Step[];

/** A step that reaches many values: each item of a list, or each value of an object. */
export type Wildcard = Extract<Step, { kind: "each" | "values" }>;

export function isWildcard(step: Step): step is Wildcard {
  return step.kind === "each" || step.kind === "values";
}
