import { isMediaValue, ledgerOf, type MediaFile, type MediaValue } from "./media.js";

const MEASURED = [
  "content_type",
  "file_name",
  "size_bytes",
  "width",
  "height",
  "duration_ms",
] as const;

/** A copy of an output whose media values say what the ledger says. No key is added. */
export function withLedgerValues(output: unknown, artifacts: readonly MediaFile[]): unknown {
  const ledger = ledgerOf(artifacts);
  const copy = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(copy);
    const object = Object.fromEntries(Object.entries(value).map(([key, one]) => [key, copy(one)]));
    if (!isMediaValue(object)) return object;
    const real = ledger.get(object.url);
    return real ? { ...object, ...correctionsOf(object, real) } : object;
  };
  return ledger.size > 0 ? copy(output) : output;
}

/** A `null` claims nothing, except that a file never expires. */
function correctionsOf(claimed: MediaValue, real: MediaFile): Partial<MediaFile> {
  const known = MEASURED.filter((key) => (claimed[key] ?? null) !== null && real[key] !== null);
  const keys = claimed.expires_at === undefined ? known : [...known, "expires_at" as const];
  return Object.fromEntries(keys.map((key) => [key, real[key]]));
}
