import type { Contract } from "@factgate/projection";
import { covers } from "@factgate/projection/internal";

/** A gateway sees only tool calls, so what the user said is never its evidence. */
export function userEvidenceWarnings(contracts: readonly Contract[]): string[] {
  return contracts
    .filter((contract) => contract.arguments?.some(({ seenIn }) => seenIn?.includes("user")))
    .map(
      ({ name }) =>
        `${name} has "seen_in: user", which cannot hold here: the gateway never hears the user.`,
    );
}

/**
 * A contract that fits no tool is most often one with a misspelt schema id, whose tool is unguarded.
 * Nothing is said of one for a server whose tools are not known.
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
