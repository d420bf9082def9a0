import type { GatewayOptions } from "./options.js";
import type { Upstream } from "./upstream.js";

/**
 * Whether a server's resources and prompts may be offered. They often hold what its tools give, and
 * would then go round a rule for a tool. Of a server that has not listed its tools, nothing is known.
 */
export async function mayOfferResources(
  { entry, tools, idStart }: Upstream,
  { conversation, unmatched }: GatewayOptions,
): Promise<boolean> {
  if (unmatched === "pass") return true;
  if (unmatched === "hide" || entry.restriction || !tools) return false;
  const ruled = await Promise.all(tools.map(({ name }) => conversation.hasRuleFor(idStart + name)));
  return !ruled.includes(true);
}
