import { type CheckedKeys, checkKeys, type WrittenAt } from "@factgate/okf/internal-portable";
import type { Contract } from "@factgate/projection";
import { buildContract } from "./build-contract.js";
import { contractSchema, type WrittenContract } from "./contract-schema.js";
import { crossChecks } from "./cross-checks.js";
import { misusedKeys } from "./misused-keys.js";

/**
 * The contract that the keys of front matter describe, with those keys as checked, or all that is
 * wrong with them. Every contract is made here. It needs neither Node nor a YAML parser.
 */
export function contractFromKeys(
  keys: unknown,
  name: string,
  writtenAt?: WrittenAt,
): CheckedKeys<{ readonly contract: Contract; readonly value: WrittenContract }> {
  const checked = checkKeys(keys, { schema: contractSchema, check: crossChecks }, writtenAt);
  if (!checked.ok) return checked;
  const contract = buildContract(checked.value, name);
  const problems = misusedKeys(contract, checked.value);
  return problems.length > 0 ? { ok: false, problems } : { ...checked, contract };
}
