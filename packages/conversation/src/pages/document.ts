import type { Pageable, PageableRecord } from "@factgate/projection/internal";

/** All that can be read of one reply. */
export interface Document {
  readonly id: string;
  readonly content: PageableRecord;
}

export function recordOf(label: string, content: Pageable): PageableRecord {
  return { kind: "record", fields: [{ label, content }] };
}
