import { sha256 } from "@factgate/cache/internal";
import { SettingError } from "../setting-error.js";

/** Names by the hash of their key, so that the time of a look-up tells nothing of a key. */
export type ApiKeys = ReadonlyMap<string, string>;

/** Reads `name:key` pairs, separated by commas or white space. A name may have several keys. */
export function parseApiKeys(text: string): ApiKeys {
  const names = new Map<string, string>();
  for (const pair of text.split(/[\s,]+/).filter(Boolean)) {
    const [, name, key] = /^([^:]+):([!-~]+)$/.exec(pair) ?? [];
    if (!name || !key) {
      throw new SettingError("FACTGATE_API_KEYS must list name:key pairs, with keys in ASCII.");
    }
    if ((names.get(sha256(key)) ?? name) !== name) {
      throw new SettingError("FACTGATE_API_KEYS gives one key to two names.");
    }
    names.set(sha256(key), name);
  }
  return names;
}
