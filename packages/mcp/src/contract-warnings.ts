import type { Contract } from "@factgate/projection";
import { covers } from "@factgate/projection/internal";

/**
 * Names the contracts with `seen_in: user`. A gateway sees only tool calls, and never hears the user.
 *
 * @example
 * for (const warning of userEvidenceWarnings(contracts)) console.error(warning);
 */
export function userEvidenceWarnings(contracts: readonly Contract[]): string[] {
  return contracts
    .filter((contract) => contract.arguments?.some(({ seenIn }) => seenIn?.includes("user")))
    .map(
      ({ name }) =>
        `${name} has "seen_in: user", which cannot hold here: the gateway never hears the user.`,
    );
}

/**
 * Names the contracts that fit none of the tools' `ids`. Most often such a contract's schema id is
 * misspelt, and its tool is unguarded. Those for an `unlisted` server, whose tools are not known,
 * are left out.
 *
 * @example
 * unusedContractWarnings([defineContract({ schema: "crm.gte", text: true })], ["crm.get"]);
 * // ["crm.gte fits no tool. …"]
 */
export function unusedContractWarnings(
  contracts: readonly Contract[],
  ids: readonly string[],
  unlisted: readonly string[] = [],
): string[] {
  return contracts
    .filter((contract) => !unlisted.some((server) => mayBeFor(contract, server)))
    .filter((contract) => !ids.some((id) => covers(contract, id) || id === contract.variantOf))
    .map(
      ({ name }) =>
        `${name} fits no tool. A tool's schema id is its server's name, a dot and its own name.`,
    );
}

function mayBeFor({ schema, schemaPrefixes, variantOf }: Contract, server: string): boolean {
  return [schema, variantOf, ...schemaPrefixes].some((id) => id?.startsWith(`${server}.`));
}
