import type { ProjectionResult } from "@factgate/projection";

/** What the metrics count of a result. It stays small however many replies there are. */
export interface Tally {
  readonly matched: number;
  readonly unmatched: number;
  /** The number of replies that drifted, by contract and then by code. */
  readonly drifts: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

export function tallyOf({ matched, unmatched }: ProjectionResult): Tally {
  const drifts = new Map<string, Map<string, number>>();
  for (const { contract, drift } of matched) {
    if (!drift) continue;
    const byCode = drifts.get(contract) ?? new Map<string, number>();
    drifts.set(contract, byCode);
    for (const code of new Set(drift.map((one) => one.code))) {
      byCode.set(code, (byCode.get(code) ?? 0) + 1);
    }
  }
  return { matched: matched.length, unmatched: unmatched.length, drifts };
}
