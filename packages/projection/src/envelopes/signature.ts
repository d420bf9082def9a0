import { getOwn, isObject } from "@factgate/path/internal";
import { stringify } from "safe-stable-stringify";
import { type Outcome, outerValueOf } from "./part.js";
import type { Unwrapped } from "./unwrap.js";

export interface KeyOption {
  /**
   * Signs what the A2A interceptor projects, and recognises it later. Give every process that
   * reads a stored reply the same one. Default: a random key for each process.
   */
  readonly key?: string | Uint8Array;
}

const SIGNATURE = "_signature";
const HEX_DIGEST = /^[\da-f]{64}$/;

/** On the global object, so that every copy of this package in a process has the same one. */
const PROCESS_KEY = Symbol.for("factgate.signingKey");

/** An outcome that {@link withSigned} knows again, even after a trip through JSON or a database. */
export async function signOutcome(outcome: Outcome, { key }: KeyOption): Promise<Outcome> {
  const digest = await crypto.subtle.sign("HMAC", await importKey(key), canonicalBytes(outcome));
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return Object.assign({ ...outcome }, { [SIGNATURE]: hex.join("") });
}

/** A reply in which each part that this key signed has its outcome. A remote agent can copy only the look. */
export async function withSigned(reply: Unwrapped, { key }: KeyOption): Promise<Unwrapped> {
  const parts = reply.parts.map(async (part) => {
    const signed = await verified(outerValueOf(part), key);
    return signed ? { ...part, signed } : part;
  });
  return { ...reply, parts: await Promise.all(parts) };
}

async function verified(data: unknown, key: KeyOption["key"]): Promise<Outcome | undefined> {
  const signature = getOwn(data, SIGNATURE);
  if (!isObject(data) || typeof signature !== "string" || !HEX_DIGEST.test(signature)) {
    return undefined;
  }
  const { [SIGNATURE]: _, ...outcome } = data;
  const bytes = bytesIfJson(outcome);
  if (!bytes) return undefined;
  const digest = Uint8Array.from(signature.match(/../g) ?? [], (pair) => Number(`0x${pair}`));
  const isOurs = await crypto.subtle.verify("HMAC", await importKey(key), digest, bytes);
  // The signature proves the shape too.
  return isOurs ? (outcome as unknown as Outcome) : undefined;
}

function importKey(key: KeyOption["key"]) {
  if (key?.length === 0) throw new TypeError("The key is empty. Give a secret, or leave it out.");
  const bytes =
    typeof key === "string" ? new TextEncoder().encode(key) : new Uint8Array(key ?? processKey());
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", bytes, algorithm, false, ["sign", "verify"]);
}

/** Made on first use, since some edge runtimes give no randomness while a module loads. */
function processKey(): Uint8Array {
  const holder: typeof globalThis & { [PROCESS_KEY]?: Uint8Array } = globalThis;
  holder[PROCESS_KEY] ??= crypto.getRandomValues(new Uint8Array(32));
  return holder[PROCESS_KEY];
}

/** Keys are sorted, since protobuf and PostgreSQL's `jsonb` do not keep their order. */
function canonicalBytes(value: object) {
  return new TextEncoder().encode(stringify(value));
}

/** What is too deep or too odd to be written was not signed. */
function bytesIfJson(value: object) {
  try {
    return canonicalBytes(value);
  } catch {
    return undefined;
  }
}
