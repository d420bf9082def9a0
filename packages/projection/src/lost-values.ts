import type { Path } from "@factgate/path";
import type { Contract } from "./contract.js";
import type { Drift } from "./drift.js";
import { originsAt, parseRulesAt } from "./origins.js";
import type { ListPlan } from "./plan.js";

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

/** Whether `where` could not judge some rows of a list, so that their count would be of a part. */
export function hasLostRows(
  { parse }: Contract,
  { rules }: ListPlan,
  drift: readonly Drift[],
): boolean {
  const tested = rules.flatMap(({ rule }) => rule.where ?? []).map(({ path }) => path);
  return drift.some(({ code, path }) => {
    if (code === "not_parsed") return tested.some((one) => path.endsWith(`].${one}`));
    // In JSON a flag may be missing from every row by right. A column is there, or is misspelt.
    const isLoss =
      code === "wrong_type" || (code === "where_path_missing" && Boolean(parse?.length));
    return isLoss && tested.includes(path);
  });
}
