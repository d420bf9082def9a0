import type { Path } from "@factgate/path";
import type { Contract } from "./contract.js";
import type { Drift } from "./drift.js";
import { originsAt, parseRulesAt } from "./origins.js";

/** Says whether `type` or `parse` removed some values, so that their total would be of a part. */
export type LossTest = (drift: readonly Drift[]) => boolean;

/** The test for the values at a path in the facts. */
export function planLossTest(contract: Contract, path: Path): LossTest {
  const origins = originsAt(contract, path, [[]]);
  const fields = new Set(origins.map(({ written }) => written));
  const parsed = new Set(parseRulesAt(contract, origins).map((rule) => rule.path));
  const isLoss = ({ code, path: written }: Drift): boolean =>
    (code === "wrong_type" && fields.has(written)) ||
    (code === "not_parsed" && parsed.has(written));
  return (drift) => drift.some(isLoss);
}
