import { getOwn, isObject } from "@factgate/path/internal";
import type { Projection, Unmatched } from "@factgate/projection";

export interface KeyOption {
  /**
   * Signs what the A2A interceptor projects, and recognises it later. Give every process that
   * reads a stored reply the same one. Default: a random key for each process.
   */
  readonly key?: string | Uint8Array;
}

/** What comes of one part: a projection, or the copy of a part without a contract. */
export type Outcome = Projection | Unmatched;

const SIGNATURE = "_signature";
const HEX_DIGEST = /^[\da-f]{64}$/;
const utf8 = new TextEncoder();

/** Made on first use, since some edge runtimes give no randomness while a module loads. */
let processKey: Uint8Array | undefined;

/** An outcome that {@link verifiedOutcome} knows again, even after a trip through JSON or a database. */
export async function signOutcome(outcome: Outcome, { key }: KeyOption): Promise<Outcome> {
  const digest = await crypto.subtle.sign("HMAC", await importKey(key), canonicalBytes(outcome));
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return Object.assign({ ...outcome }, { [SIGNATURE]: hex.join("") });
}

export function looksSigned(data: unknown): data is Record<string, unknown> {
  const signature = getOwn(data, SIGNATURE);
  return typeof signature === "string" && HEX_DIGEST.test(signature);
}

/** The outcome that data is, if this key signed it. A remote agent can copy the look, but not that. */
export async function verifiedOutcome(
  data: unknown,
  { key }: KeyOption,
): Promise<Outcome | undefined> {
  if (!looksSigned(data)) return undefined;
  const { [SIGNATURE]: signature, ...outcome } = data;
  const bytes = bytesIfJson(outcome);
  if (!bytes) return undefined;
  const digest = Uint8Array.from(String(signature).match(/../g) ?? [], (pair) =>
    Number(`0x${pair}`),
  );
  const isOurs = await crypto.subtle.verify("HMAC", await importKey(key), digest, bytes);
  // The signature proves the shape too.
  return isOurs ? (outcome as unknown as Outcome) : undefined;
}

function importKey(key: KeyOption["key"]) {
  if (key?.length === 0) throw new TypeError("The key is empty. Give a secret, or leave it out.");
  processKey ??= crypto.getRandomValues(new Uint8Array(32));
  const bytes = typeof key === "string" ? utf8.encode(key) : new Uint8Array(key ?? processKey);
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign", "verify"]);
}

/** Keys are sorted, since protobuf and PostgreSQL's `jsonb` do not keep their order. */
function canonicalBytes(value: object) {
  const sorted = (_: string, inner: unknown): unknown =>
    isObject(inner)
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner;
  return utf8.encode(JSON.stringify(value, sorted));
}

/** What is too deep or too odd to be written was not signed. */
function bytesIfJson(value: object) {
  try {
    return canonicalBytes(value);
  } catch {
    return undefined;
  }
}
