import type { Contract } from "@factgate/projection";

/** Why a call is not made outside a conversation, if one of its contracts has `arguments`. */
export function unenforcedArguments(
  contracts: readonly (Contract | undefined)[],
): string | undefined {
  const guarded = contracts.find((contract) => contract?.arguments !== undefined);
  if (!guarded) return undefined;
  return `The call was not made. ${guarded.name} has rules for its arguments, which only a conversation can enforce. The app must call this tool through createConversation or factgate gateway.`;
}
