import { blake2s } from "@noble/hashes/blake2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

/** Six characters for a spelling. Each further `attempt` gives others. */
export type IdOf = (spelling: string, attempt: number) => string;

const ID_COUNT = 36 ** 6;

export function randomKey(): string {
  return bytesToHex(randomBytes(32));
}

/** A keyed hash, so that nobody without the key can test a guess against a handle. */
export function idsUnder(secret: string | Uint8Array): IdOf {
  const key = blake2s(typeof secret === "string" ? utf8ToBytes(secret) : secret);
  const keyed = blake2s.create({ key, dkLen: 8 }).update(utf8ToBytes("handle "));
  return (spelling, attempt) => {
    const digest = keyed
      .clone()
      .update(utf8ToBytes(`${attempt} ${spelling}`))
      .digest();
    const number = digest.subarray(0, 6).reduce((sum, byte) => sum * 256 + byte, 0);
    return (number % ID_COUNT).toString(36).padStart(6, "0");
  };
}
