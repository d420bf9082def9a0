// A rule whose name is a slip away from the real one would guard nothing.
import { normalizeKey } from "@factgate/detect/internal";
import { parsePath } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import { propertiesOf } from "../tools/declared-arguments.js";

/** A key of a rule's path, and the name that stands in its place. */
export interface Slip {
  readonly written: string;
  readonly real: string;
}

const MIN_NEAR_LENGTH = 5;

export function isOtherSpelling(one: string, other: string): boolean {
  return one !== other && normalizeKey(one) === normalizeKey(other);
}

/** Also with one letter more, less, changed or moved. `line1` and `line2` are two names. */
export function isNear(one: string, other: string): boolean {
  const [a, b] = [normalizeKey(one), normalizeKey(other)];
  if (a === b) return one !== other;
  if (Math.min(a.length, b.length) < MIN_NEAR_LENGTH) return false;
  let start = 0;
  while (a[start] === b[start]) start++;
  if (/\d/.test(a.charAt(start) + b.charAt(start))) return false;
  const restsAgree = (inA: number, inB: number) => a.slice(start + inA) === b.slice(start + inB);
  const isSwapped = a[start] === b[start + 1] && a[start + 1] === b[start] && restsAgree(2, 2);
  return isSwapped || restsAgree(1, 1) || restsAgree(0, 1) || restsAgree(1, 0);
}

/** Where a call's arguments have a key of the path in another spelling. */
export function misspeltIn(given: unknown, path: string): Slip | undefined {
  const entriesOf = (value: unknown): [string, unknown][] =>
    [value].flat(2).filter(isObject).flatMap(Object.entries);
  return firstSlip(given, path, entriesOf, (written, names) =>
    names.find((name) => isOtherSpelling(written, name)),
  );
}

/** Where a tool's schema lacks a key of the path, and has a name near it. */
export function misspeltFor(inputSchema: unknown, path: string): Slip | undefined {
  const entriesOf = (schema: unknown) => propertiesOf(inputSchema, schema, true);
  return firstSlip(inputSchema, path, entriesOf, (written, names) =>
    names.includes(written) ? undefined : names.find((name) => isNear(written, name)),
  );
}

function firstSlip(
  root: unknown,
  path: string,
  entriesOf: (node: unknown) => [string, unknown][],
  realOf: (written: string, names: string[]) => string | undefined,
): Slip | undefined {
  let nodes = [root];
  for (const step of parsePath(path)) {
    if (step.kind === "each" || step.kind === "index") continue;
    const entries = nodes.flatMap(entriesOf);
    const key = step.kind === "key" ? step.key : undefined;
    const real =
      key &&
      realOf(
        key,
        entries.map(([name]) => name),
      );
    if (key && real) return { written: key, real };
    nodes = entries.filter(([name]) => name === (key ?? name)).map(([, node]) => node);
  }
  return undefined;
}
