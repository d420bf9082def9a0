/**
 * SQLSTATEs whose message names at most a role, a table or the like: connections, constraints,
 * transactions, logins, rights, missing objects and resources. Class 22, for one, quotes values.
 */
const PLAIN_SQLSTATE = /^(?:(?:08|23|25|28|3D|3F|40|53|55|57|58)[\dA-Z]{3}|42501|42703|42P01)$/;
/** `SQLITE_ERROR` is left out, because it can quote a statement or a JSON path. */
const PLAIN_SQLITE_CODE =
  /^SQLITE_(?:BUSY|CANTOPEN|CONSTRAINT|CORRUPT|FULL|IOERR|LOCKED|NOMEM|NOTADB|READONLY|TOOBIG)/;
/** Their messages name an address. Those of other calls name a path, which can hold a file's key. */
const NETWORK_CALLS: readonly unknown[] = ["connect", "getaddrinfo"];
/** What `pg` says without a code. */
const DRIVER_MESSAGES = new Set([
  "Client has encountered a connection error and is not queryable",
  "Connection terminated",
  "Connection terminated due to connection timeout",
  "Connection terminated unexpectedly",
  "SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a non-empty string",
  "SASL: SCRAM-SERVER-FIRST-MESSAGE: client password must be a string",
  "The server does not support SSL connections",
  "There was an error establishing an SSL connection",
  "timeout exceeded when trying to connect",
  "timeout expired",
]);

/** An error and its causes. A message is kept only if it cannot quote users' data or a password. */
export function loggable(error: unknown): object {
  if (!(error instanceof Error)) return {};
  // A line of the message could pass for a frame.
  const lines = error.stack?.replace(error.message, "").split("\n");
  return {
    name: error.name,
    code: "code" in error ? error.code : undefined,
    message: hasPlainMessage(error) ? error.message : undefined,
    stack: lines?.filter((line) => line.startsWith("    at ")),
    cause: error.cause === undefined ? undefined : loggable(error.cause),
    errors: error instanceof AggregateError ? error.errors.map(loggable) : undefined,
  };
}

function hasPlainMessage(error: Error): boolean {
  const code = "code" in error ? String(error.code) : "";
  if ("severity" in error) return PLAIN_SQLSTATE.test(code);
  if ("syscall" in error) return NETWORK_CALLS.includes(error.syscall);
  return PLAIN_SQLITE_CODE.test(code) || DRIVER_MESSAGES.has(error.message);
}
