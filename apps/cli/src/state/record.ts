// A record is one line: a mark, and in base64 a nonce, a tag and deflated JSON under AES-256-GCM.
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";

export const RECORD_MARK = "factgate:";

const CIPHER = "aes-256-gcm";
const NONCE_END = 12;
const TAG_END = 28;

/** Each use of a state's key has a key of its own. */
export function deriveKey(key: string, use: "records" | "handles" | "logins"): Buffer {
  return createHmac("sha256", key).update(use).digest();
}

export function encodeRecord(content: unknown, key: Buffer): string {
  const nonce = randomBytes(NONCE_END);
  const cipher = createCipheriv(CIPHER, key, nonce);
  const deflated = deflateRawSync(JSON.stringify(content), { level: 1 });
  const body = [cipher.update(deflated), cipher.final()];
  return RECORD_MARK + Buffer.concat([nonce, cipher.getAuthTag(), ...body]).toString("base64");
}

/** Nothing, if the line was changed or written under another key. */
export function decodeRecord(line: string, key: Buffer): unknown {
  if (!line.startsWith(RECORD_MARK)) return undefined;
  const bytes = Buffer.from(line.slice(RECORD_MARK.length), "base64");
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_END), {
      authTagLength: TAG_END - NONCE_END,
    });
    decipher.setAuthTag(bytes.subarray(NONCE_END, TAG_END));
    const deflated = Buffer.concat([decipher.update(bytes.subarray(TAG_END)), decipher.final()]);
    return JSON.parse(inflateRawSync(deflated).toString());
  } catch {
    return undefined;
  }
}
