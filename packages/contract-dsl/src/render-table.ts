/** YAML's other spellings of the booleans and null, and the names they are looked up by. */
const LOOKUP_NAMES = new Map([
  ["True", "true"],
  ["TRUE", "true"],
  ["False", "false"],
  ["FALSE", "false"],
  ["null", "none"],
  ["Null", "none"],
  ["NULL", "none"],
  ["~", "none"],
]);

/** A reply's `1.0` is looked up as `1`. */
const DECIMAL = /^-?\d+\.\d+$/;

/** A `render` table as it is looked up. `NULL` stays a key too, for a reply that has that text. */
export function toRenderTable(written: ReadonlyMap<string, string | null>): Record<string, string> {
  const table = new Map<string, string>();
  for (const [key, text] of written) {
    if (text === null) continue;
    table.set(key, text);
    const lookupName = LOOKUP_NAMES.get(key) ?? (DECIMAL.test(key) ? `${Number(key)}` : undefined);
    if (lookupName !== undefined && !table.has(lookupName)) table.set(lookupName, text);
  }
  return Object.fromEntries(table);
}
