import { parsePath, type Step } from "@factgate/path";
import { linksIn } from "./links.js";
import type { Place } from "./pointer.js";
import { pairsOf, type Rules, type SeenIn, takesChild } from "./rules.js";
import { isScalar, type Scalar, walk } from "./walk.js";

/** A value of the output and the rules that cover it, or a link in the output and its rule. */
export type Claim =
  | { kind: "value"; place: Place; value: Scalar; rules: SeenIn[] }
  | { kind: "link"; place: Place; link: string; seenIn: SeenIn };

/** What is left of a rule's path. With no step left, the rule covers all below. */
interface Cursor {
  readonly seenIn: SeenIn;
  readonly next?: { readonly step: Step; readonly rest: Cursor };
}

/** All that an output must have grounded, in the order of its JSON text. */
export function* claimsOf(output: unknown, rules: Rules): Generator<Claim> {
  const { linksSeenIn, isKnownLink } = rules;
  const isUnknown = (link: string) => !isKnownLink?.(link);
  const start = pairsOf(rules).map(([path, seenIn]) => cursorOf(path, seenIn));
  const descend = (cursors: Cursor[], key: string | number, parent: object) => {
    const below = new Set(cursors.flatMap((cursor) => advance(cursor, key, parent)));
    return below.size > 0 || linksSeenIn !== undefined ? [...below] : undefined;
  };

  for (const { value, place, state } of walk(output, { start, descend, revisits: true })) {
    if (isScalar(value) && value !== "") {
      const covering = new Set(state.filter(coversScalar).map((cursor) => cursor.seenIn));
      if (covering.size > 0) yield { kind: "value", place, value, rules: [...covering] };
    }
    if (linksSeenIn === undefined) continue;
    const texts = [place?.key, value].filter((text) => typeof text === "string");
    for (const link of new Set(texts.filter(isUnknown).flatMap(linksIn).filter(isUnknown))) {
      yield { kind: "link", place, link, seenIn: linksSeenIn };
    }
  }
}

function cursorOf(path: string, seenIn: SeenIn): Cursor {
  const end: Cursor = { seenIn };
  return parsePath(path).reduceRight((rest, step) => ({ seenIn, next: { step, rest } }), end);
}

/** Where a rule stands at a child. A list for a single value, or the reverse, does not shake it off. */
function advance(cursor: Cursor, key: string | number, parent: object): Cursor[] {
  if (!cursor.next) return [cursor];
  const { step, rest } = cursor.next;
  if (takesChild(step, key, parent)) return [rest];

  const wantsList = step.kind === "each" || step.kind === "index";
  if (!Array.isArray(parent)) return wantsList ? advance(rest, key, parent) : [];
  if (wantsList) return [];
  return step.kind === "values" ? [cursor, rest] : [cursor];
}

function coversScalar({ next }: Cursor): boolean {
  return !next || (next.step.kind !== "key" && coversScalar(next.rest));
}
