import { compileConditions } from "@factgate/path";
import { asJson } from "@factgate/path/internal";
import { applyParse } from "./apply-parse.js";
import { planCellTests } from "./cells/cell-test.js";
import type { Contract } from "./contract.js";
import { startPass } from "./pass.js";
import { perContract } from "./per-contract.js";
import { planOf } from "./plan.js";
import { schemaIdOf } from "./schema-id.js";

/** The schema ids that a contract or a routing rule is for. */
export interface Coverage {
  readonly schema?: string;
  readonly schemaPrefixes: readonly string[];
}

/** Whether an id is the `schema`, or starts with one of the prefixes. */
export function covers({ schema, schemaPrefixes }: Coverage, id: string | null): boolean {
  return id !== null && (id === schema || schemaPrefixes.some((prefix) => id.startsWith(prefix)));
}

const matcherOf = perContract(({ match = [] }) => planCellTests(match));
const argumentsMatcherOf = perContract(({ matchArguments = [] }) =>
  compileConditions(matchArguments),
);

/** Whether a reply, after the contract's own `parse`, meets its `match`. Without one it does. */
export function meetsMatch(contract: Contract, data: unknown): boolean {
  if (!contract.match) return true;
  const pass = startPass();
  const parsed = applyParse(planOf(contract).parsers, asJson(data), pass);
  return parsed !== undefined && matcherOf(contract)(parsed, pass.tables) === true;
}

/** Arguments that are not known meet no condition, not even that something is missing. */
export function meetsMatchArguments(contract: Contract, given: unknown): boolean {
  return !contract.matchArguments || (given !== undefined && argumentsMatcherOf(contract)(given));
}

/** Whether a contract covers a reply's schema id or, if it has none, recognises it by `match`. */
export function isMeantFor(contract: Contract, data: unknown): boolean {
  const id = schemaIdOf(data);
  if (id === null) return contract.match !== undefined && meetsMatch(contract, data);
  return id === contract.variantOf ? meetsMatch(contract, data) : covers(contract, id);
}
