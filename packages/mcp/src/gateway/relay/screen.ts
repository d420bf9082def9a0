import { withoutSettings } from "../echoed-settings.js";
import { mayOfferResources } from "../may-offer-resources.js";
import type { GatewayOptions } from "../options.js";
import { protectTexts } from "../protect-texts.js";
import type { Upstream } from "../upstream.js";

/** A log or a progress message may quote a result, so it goes round a rule as a resource would. */
export async function screenTexts(
  upstream: Upstream,
  method: string,
  texts: readonly string[],
  options: GatewayOptions,
): Promise<string[] | undefined> {
  if (!(await mayOfferResources(upstream, options))) return undefined;
  const cleaned = texts.map((text) => String(withoutSettings(text, upstream.entry)));
  return protectTexts(cleaned, { server: upstream.idStart, method }, options);
}
