import { type Path, parsePath, type Step } from "@factgate/path";
import type { ArgumentRule } from "@factgate/projection";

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

/** `[]` on a single value takes that value, as grounding does, so that no shape dodges a rule. */
export function atSingleValue({ active, ahead }: Cursor): Cursor {
  const pastLists = (path: Path): Path =>
    path[0]?.kind === "each" ? pastLists(path.slice(1)) : path;
  return settle(
    active,
    ahead.map(({ rule, rest }) => ({ rule, rest: pastLists(rest) })),
  );
}

export function belowKey(cursor: Cursor, key: string): Cursor {
  return below(
    cursor,
    (step) => step.kind === "values" || (step.kind === "key" && step.key === key),
    false,
  );
}

/** A key looks through a list. */
export function belowItem(cursor: Cursor, index: number, length: number): Cursor {
  const takes = (step: Step): boolean =>
    step.kind === "each" || (step.kind === "index" && [index, index - length].includes(step.index));
  return below(cursor, takes, true);
}

function below({ active, ahead }: Cursor, takes: (step: Step) => boolean, isItem: boolean): Cursor {
  const next = ahead.flatMap(({ rule, rest }) => {
    const [step] = rest;
    if (step && takes(step)) return [{ rule, rest: rest.slice(1) }];
    return isItem && step?.kind === "key" ? [{ rule, rest }] : [];
  });
  return settle(active, next);
}

function settle(active: Cursor["active"], ahead: Cursor["ahead"]): Cursor {
  const arrived = ahead.filter(({ rest }) => rest.length === 0).map(({ rule }) => rule);
  return { active: [...active, ...arrived], ahead: ahead.filter(({ rest }) => rest.length > 0) };
}
