/** What a tool's function gives in the end: a promise's value, or the last of a stream. */
export async function lastValueOf(result: unknown): Promise<unknown> {
  const value = await result;
  if (!isStream(value)) return value;
  let last: unknown;
  for await (last of value);
  return last;
}

export function isStream(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === "object" && value !== null && Symbol.asyncIterator in value;
}
