import { type Violation as AnyViolation, isPlainNumber } from "@factgate/path/internal";
import type { Claim } from "./claims.js";
import type { Provenance } from "./evidence.js";
import type { Hit } from "./leaf-index.js";
import { pointerOf } from "./pointer.js";
import { describeSources, type SeenIn } from "./rules.js";
import type { Scalar } from "./walk.js";

const MAX_VALUES = 1000;

/** A part of the output that is not grounded. The message is for the model, and repeats no value. */
export type Violation = AnyViolation<"ungrounded" | "ungrounded_link" | "too_many_values">;

/** What was not seen in the evidence, and where the rest was. */
export interface Grounding {
  violations: Violation[];
  provenance: Provenance[];
}

/** Where a value or a link was first seen in some sources. */
export interface Finder {
  value(value: Scalar, seenIn: SeenIn): Hit | undefined;
  link(link: string, seenIn: SeenIn): Hit | undefined;
}

/** Looks up every claim, unless there are too many. Nothing is reported twice. */
export function judgeClaims(unread: Iterable<Claim>, find: Finder): Grounding {
  const claims: Claim[] = [];
  for (const claim of unread) {
    if (claims.length === MAX_VALUES) return { violations: [tooMany()], provenance: [] };
    claims.push(claim);
  }

  const violations = new Map<string, Violation>();
  const provenance = new Map<string, Provenance>();
  for (const claim of claims) {
    const path = pointerOf(claim.place);
    const rules = claim.kind === "link" ? [claim.seenIn] : claim.rules;
    const hits = rules.map((seenIn) =>
      claim.kind === "link" ? find.link(claim.link, seenIn) : find.value(claim.value, seenIn),
    );
    const broken = rules.filter((_, index) => !hits[index]);
    const [first] = hits.filter((hit) => hit !== undefined).sort(byPosition);
    if (broken.length > 0) {
      violations.set(claim.kind + path, ungrounded(claim, path, broken, find));
    } else if (first) {
      const seen = provenanceOf(path, first);
      provenance.set(JSON.stringify(seen), seen);
    }
  }
  return { violations: [...violations.values()], provenance: [...provenance.values()] };
}

const byPosition = (a: Hit, b: Hit): number => a.entry.position - b.entry.position;

function provenanceOf(path: string, { entry, leaf }: Hit): Provenance {
  return { path, source: entry.item.source, evidence: entry.position, at: pointerOf(leaf.place) };
}

function ungrounded(claim: Claim, path: string, broken: SeenIn[], find: Finder): Violation {
  const sources = [...new Set(broken.map(describeSources))].join(", and also from ");
  if (claim.kind === "link") {
    const message = `A link here was not seen. Copy each link exactly from ${sources}.`;
    return { path, rule: "ungrounded_link", message };
  }
  const opposite = oppositeOf(claim.value);
  const isSign = opposite !== undefined && broken.every((seenIn) => find.value(opposite, seenIn));
  const finding = isSign
    ? "This number was seen only with the other sign."
    : "This value was not seen.";
  return { path, rule: "ungrounded", message: `${finding} Copy it exactly from ${sources}.` };
}

function oppositeOf(value: Scalar): Scalar | undefined {
  if (typeof value !== "string") return -value;
  if (!isPlainNumber(value) || value.startsWith("+")) return undefined;
  return value.startsWith("-") ? value.slice(1) : `-${value}`;
}

function tooMany(): Violation {
  const message = `More than ${MAX_VALUES.toLocaleString("en")} values and links would have to be grounded. Give fewer.`;
  return { path: "#", rule: "too_many_values", message };
}
