import { Webhook } from "standardwebhooks";

/** Standard Webhooks asks for 24 bytes, which are 32 digits of base64. */
const MIN_DIGITS = 32;

/** What signs and verifies with a secret, unless that is not base64 or is short enough to guess. */
export function webhookKeyOf(secret: unknown): Webhook | undefined {
  if (typeof secret !== "string") return undefined;
  if (secret.replace(/^whsec_|[=\s]/g, "").length < MIN_DIGITS) return undefined;
  try {
    return new Webhook(secret);
  } catch {
    // The library's error may quote a part of the secret.
    return undefined;
  }
}
