/** The schema ids that a contract or a routing rule is for. */
export interface Coverage {
  readonly schema?: string;
  readonly schemaPrefixes: readonly string[];
}

/** Whether an id is the `schema`, or starts with one of the prefixes. */
export function covers({ schema, schemaPrefixes }: Coverage, id: string | null): boolean {
  return id !== null && (id === schema || schemaPrefixes.some((prefix) => id.startsWith(prefix)));
}
