/** Ends a recursive reader from any depth. */
export class Unreadable extends Error {}

/** What a reader gives, or `undefined` if it throws {@link Unreadable}. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
