export type DriftCode =
  | "no_facts"
  | "missing_required"
  | "wrong_type"
  | "where_path_missing"
  | "empty_rows"
  | "not_parsed";

/** A sign that a reply no longer has the shape that its contract was written for. */
export type Drift = {
  code: DriftCode;
  /** As the contract writes it, so it holds nothing from the reply. `$` is the whole reply. */
  path: string;
  /** A sentence on why, for `not_parsed`. It holds no value from the reply. */
  cause?: string;
};

const FINDINGS: Record<DriftCode, (path: string) => string> = {
  no_facts: () => "The reply gave none of the expected fields.",
  missing_required: (path) => `The reply lacks ${path}, which is required.`,
  wrong_type: (path) => `${path} has an unexpected type, and is left out.`,
  where_path_missing: (path) => `No item has ${path}, by which rows are chosen.`,
  empty_rows: (path) => `The items of ${path} have none of the expected fields.`,
  not_parsed: (path) =>
    `${path === "$" ? "The reply" : path} is text that could not be read as data, so it is not shown.`,
};

/** What was found, and why if that is known. */
export function describeDrift({ code, path, cause }: Drift): string {
  const finding = FINDINGS[code](path);
  return cause === undefined ? finding : `${finding} ${cause}`;
}

/** The same for an operator, who needs to know which contract to mend. */
export function driftWarning(contract: string, drift: Drift): string {
  return `Drift in ${contract}: ${drift.code}. ${describeDrift(drift)}`;
}
