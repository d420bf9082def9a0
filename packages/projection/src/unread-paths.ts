import { type Path, parsePath, printPath, readAll, type Step } from "@factgate/path";
import { asJson, isWildcard } from "@factgate/path/internal";
import { applyParse } from "./apply-parse.js";
import type { Contract } from "./contract.js";
import { startPass } from "./pass.js";
import { planOf } from "./plan.js";
import type { Warning } from "./warning.js";

/** `parse` removes what it cannot read. A path that is missing for that reason is not misspelt. */
export function blameParse(warnings: Warning[], contract: Contract, sample: unknown): Warning[] {
  if (!warnings.some(isNotFound)) return warnings;
  const pass = startPass();
  const data = applyParse(planOf(contract).parsers, asJson(sample), pass);
  const removed = pass.findings.drift.filter(({ path }) =>
    readAll(data, parsePath(path)).every((value) => value === undefined),
  );
  return warnings.map((warning) => {
    if (!isNotFound(warning)) return warning;
    const wanted = parsePath(warning.path);
    const unread = removed.find(({ path }) => leadsTo(parsePath(path), wanted));
    if (!unread) return warning;
    const message = `The sample has ${unread.path}, but parse could not read it. ${unread.cause ?? ""}`;
    return { ...warning, message: message.trimEnd() };
  });
}

const isNotFound = ({ code }: Warning): boolean => code === "path_not_found";

function leadsTo(start: Path, path: Path): boolean {
  return start.every((step, index) => covers(step, path[index]));
}

function covers(step: Step, other: Step | undefined): boolean {
  return other !== undefined && (isWildcard(step) || printPath([step]) === printPath([other]));
}
