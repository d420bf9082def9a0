import type { Condition } from "@factgate/path";
import type { Coverage } from "@factgate/projection/internal";

/** When to hand over, and to whom. It is plain JSON. */
export interface Rule extends Coverage {
  readonly name: string;
  /** The alias to hand over to. */
  readonly route: string;
  readonly priority: number;
  /** All must hold on the facts of one projection. */
  readonly when: readonly Condition[];
  /** If there are any, one must be in the user's text. */
  readonly text: readonly string[];
}

export function namesSchema({ schema, schemaPrefixes }: Coverage): boolean {
  return schema !== undefined || schemaPrefixes.length > 0;
}
