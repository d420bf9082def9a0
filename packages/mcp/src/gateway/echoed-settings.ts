import type { ServerEntry } from "./server-entry.js";

/** A shorter value is a switch or a level, whose text turns up by chance. */
const MIN_LENGTH = 8;

/**
 * A copy of a server's error without the values of its headers and variables. Servers quote a
 * token that they refuse, and no mask knows every token's form.
 */
export function withoutSettings(error: unknown, server: ServerEntry): unknown {
  const values = valuesOf(server);
  const clean = (text: string) =>
    values.reduce((rest, value) => rest.replaceAll(value, "[setting]"), text);
  if (values.length === 0) return error;
  return JSON.parse(JSON.stringify(error), (_, one) =>
    typeof one === "string" ? clean(one) : one,
  );
}

/** Longest first, so that no rest of one is left. `Bearer abc` also counts as `abc`. */
function valuesOf(server: ServerEntry): string[] {
  const values =
    "url" in server
      ? Object.values(server.headers).flatMap((value) => [value, value.replace(/^\w+ /, "")])
      : Object.values(server.env);
  return values.filter(({ length }) => length >= MIN_LENGTH).sort((a, b) => b.length - a.length);
}
