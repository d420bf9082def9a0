import { type Path, parsePath } from "@factgate/path";
import type { ArgumentRule } from "@factgate/projection";
import { followItem, followKey, followSingleValue } from "./follow-path.js";

/** The rules at some place in a call's arguments. */
export interface Cursor {
  /** Those whose path ends here or above. */
  readonly active: readonly ArgumentRule[];
  /** The others that may still end below, with what is left of their paths. */
  readonly ahead: readonly { readonly rule: ArgumentRule; readonly rest: Path }[];
}

export function startCursor(rules: readonly ArgumentRule[]): Cursor {
  return settle(
    [],
    rules.map((rule) => ({ rule, rest: parsePath(rule.path) })),
  );
}

export function atSingleValue(cursor: Cursor): Cursor {
  return move(cursor, followSingleValue);
}

export function belowKey(cursor: Cursor, key: string): Cursor {
  return move(cursor, (path) => followKey(path, key));
}

export function belowItem(cursor: Cursor, index: number, length: number): Cursor {
  return move(cursor, (path) => followItem(path, index, length));
}

function move({ active, ahead }: Cursor, follow: (path: Path) => Path | undefined): Cursor {
  const next = ahead.flatMap(({ rule, rest: path }) => {
    const rest = follow(path);
    return rest ? [{ rule, rest }] : [];
  });
  return settle(active, next);
}

function settle(active: Cursor["active"], ahead: Cursor["ahead"]): Cursor {
  const arrived = ahead.filter(({ rest }) => rest.length === 0).map(({ rule }) => rule);
  return { active: [...active, ...arrived], ahead: ahead.filter(({ rest }) => rest.length > 0) };
}
