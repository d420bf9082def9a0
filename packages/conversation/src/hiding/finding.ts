import type { KnownSpan, Span } from "@factgate/detect";
import { ID, joinSpans } from "@factgate/detect/internal";
import { firmnessOf, type Hidden } from "../handles/handle.js";
import { hiddenOf } from "./detector.js";

/** A value to hide, and where it stands. */
export interface Finding extends Span, Omit<Hidden, "value"> {
  /** That of the value through which it was found. */
  readonly firmness: number;
  /** The hidden object through which it was found, and of which it may be the JSON. */
  readonly object?: Hidden["value"] | undefined;
}

export function findingOf(span: Span, madeBy: Hidden["madeBy"]): Finding {
  const { start, end, kind, value, reason } = span;
  const hidden = hiddenOf(span, madeBy);
  const { isGuess } = hidden;
  return { start, end, kind, value, reason, madeBy, isGuess, firmness: firmnessOf(hidden) };
}

/** What a contract hid keeps its terms, whoever shows it later. */
export function knownFinding(span: KnownSpan<Hidden>, madeBy: Hidden["madeBy"]): Finding {
  const { start, end, kind, value, reason, owner } = span;
  const isMadeOfName = kind === ID && owner.kind !== ID;
  return {
    start,
    end,
    kind,
    value,
    reason,
    madeBy: owner.madeBy === "pattern" ? madeBy : "contract",
    isGuess: isMadeOfName || owner.isGuess,
    firmness: firmnessOf(owner),
    object: typeof owner.value === "object" ? owner.value : undefined,
  };
}

/** A finding that holds another keeps its own terms, as an address with a name in it does. */
export function joinFindings(text: string, findings: readonly Finding[]): Finding[] {
  return joinSpans(text, findings, (first, second) => {
    const holds = second.end <= first.end && second.end - second.start < first.end - first.start;
    const isVague = first.isGuess && first.kind !== ID;
    return second.firmness > first.firmness && (!holds || isVague) ? second : first;
  });
}
