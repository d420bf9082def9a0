import { compileConditions } from "@factgate/path";
import type { Contract } from "./contract.js";
import { perContract } from "./per-contract.js";
import { schemaIdOf } from "./project.js";

/** The schema ids that a contract or a routing rule is for. */
export interface Coverage {
  readonly schema?: string;
  readonly schemaPrefixes: readonly string[];
}

/** Whether an id is the `schema`, or starts with one of the prefixes. */
export function covers({ schema, schemaPrefixes }: Coverage, id: string | null): boolean {
  return id !== null && (id === schema || schemaPrefixes.some((prefix) => id.startsWith(prefix)));
}

const matcherOf = perContract(({ match }) => (match ? compileConditions(match) : () => false));

/** Whether a contract covers a reply's schema id or, if it has none, recognises it by `match`. */
export function isMeantFor(contract: Contract, data: unknown): boolean {
  const id = schemaIdOf(data);
  return id === null ? matcherOf(contract)(data) : covers(contract, id);
}
