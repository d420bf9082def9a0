// Samples are personal data, so nothing is kept beyond this tab, and nothing goes into its address.

const PREFIX = "factgate-";

export function recall(name: string): string | undefined {
  try {
    return sessionStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Whether it was kept: a browser may forbid storage, and has room for only a few megabytes. */
export function keep(name: string, text: string | undefined): boolean {
  try {
    // First, so that older work cannot come back in place of what did not fit.
    sessionStorage.removeItem(PREFIX + name);
    if (text !== undefined) sessionStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}
