import { type CompactOptions, createCompactor, Reporter } from "@factgate/compact";
import type { Exposed } from "@factgate/compact/internal";
import { type Concealer, createCopier, MARKS } from "@factgate/compact/internal";
import type { JsonValue, Path } from "@factgate/path";
import type { Include } from "./contract.js";
import type { Findings } from "./findings.js";
import { hideValue } from "./hidden-value.js";
import { createIncluder } from "./included-value.js";

/** The reply's own value at a source, and what was selected of it. */
interface Selected {
  readonly found: unknown;
  readonly value: JsonValue;
}

/** Turns the value at a source into the fact, in steps. */
export interface Taker {
  /** What stays of the value. Its texts are still whole, and nothing in them is concealed. */
  readonly select: (found: unknown, findings: Findings) => JsonValue | undefined;
  /** Tells what it hides by name, and what of it is to be masked. */
  readonly expose: (selected: Selected, exposed: Exposed) => void;
  readonly finish: (selected: Selected, findings: Findings, concealer: Concealer) => JsonValue;
}

/** `overrides` take the place of the field's own options. */
export function createTaker(
  { compact, hide }: Include,
  at: Path,
  overrides: CompactOptions,
): Taker {
  const options = { ...compact, ...overrides };
  if (hide !== undefined) {
    // What is hidden needs no mask, and a tool that is given it back needs it as it was.
    return createHider(hide, compact && { ...options, mask: false });
  }
  const copier = compact ? createCopier(options, at) : createIncluder(at, options);
  return {
    select: copier.select,
    expose: ({ value }, exposed) => options.mask && exposed.addTextsOf(value),
    finish: ({ value }, findings, concealer) => copier.finish(value, findings, concealer),
  };
}

/** All steps at once, with a concealer that knows all that it needs to. */
export function take(
  taker: Taker,
  found: unknown,
  findings: Findings,
  concealer: Concealer,
): JsonValue | undefined {
  const value = taker.select(found, findings);
  return value === undefined ? undefined : taker.finish({ found, value }, findings, concealer);
}

function createHider(kind: string, options: CompactOptions | undefined): Taker {
  const compactor = options && createCompactor(options);
  const hide = (found: unknown, markOf: (hidden: unknown) => string, findings?: Findings) =>
    hideValue(compactor ? compactor(found, new Reporter()) : found, markOf, findings);
  return {
    select: (found, findings) => hide(found, (hidden) => MARKS.hidden(kind, hidden), findings),
    expose({ found }, exposed) {
      hide(found, (value) => {
        exposed.hidden.push({ kind, value });
        return kind;
      });
    },
    finish({ found }, findings, concealer) {
      const markOf = (hidden: unknown): string => {
        findings.hasHidden ||= concealer.losesValues;
        return concealer.hidden(kind, hidden);
      };
      return hide(found, markOf) ?? null;
    },
  };
}
