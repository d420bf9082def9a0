/** What some records hold under each of their keys. */
export type Fields = ReadonlyMap<string, readonly unknown[]>;

/** The texts that are not blank, also those directly in a list. */
export function textsIn(values: readonly unknown[]): string[] {
  return values.flat().filter(isFilledText);
}

export function isFilledText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}
