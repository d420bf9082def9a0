/** Whether a tool gets just the JSON that the model wrote, in any order of keys. */
export function isUnchanged(written: unknown, given: unknown): boolean {
  if (typeof written !== "object" || written === null) return written === given;
  if (typeof given !== "object" || given === null) return false;
  const entries = Object.entries(written);
  return (
    entries.length === Object.keys(given).length &&
    entries.every(([key, value]) => isUnchanged(value, Reflect.get(given, key)))
  );
}
