/** An error without its message, which may quote users' data or a password. */
export function loggable(error: unknown): object {
  if (!(error instanceof Error)) return {};
  return {
    name: error.name,
    code: "code" in error ? error.code : undefined,
    stack: error.stack?.split("\n").filter((line) => line.startsWith("    at ")),
    cause: error.cause === undefined ? undefined : loggable(error.cause),
  };
}
