import { type ConcealText, filterErrorText } from "@factgate/compact/internal";
import {
  type Caveat,
  type Contract,
  forModel,
  type ModelView,
  type Projection,
} from "@factgate/projection";
import {
  CAVEAT_NOTES,
  type Concealer,
  isMeantFor,
  MASK_NOTE,
  schemaIdOf,
  withCaveats,
} from "@factgate/projection/internal";
import { type Part, valuesOf } from "./part.js";
import { type ProjectedPart, projectPart, withoutFacts } from "./project-part.js";
import { earlierOutcomes } from "./project-replies.js";
import type { KeyOption, Outcome } from "./signature.js";
import type { Unwrapped } from "./unwrap.js";

/** What a reply gives under one contract. */
export interface ViewedReply {
  readonly projection: Projection;
  readonly view: ModelView;
}

/** A reply without a part of the contract's own has no reading. */
export type ProjectedReply = Partial<ProjectedPart> & { readonly projection: Projection };

type Earlier = ReadonlyMap<Part, Outcome>;

const NONE: Earlier = new Map();

/** One view of a reply whose contract is known, as a tool's is. What does not fit in it is noted. */
export async function viewReply(
  contract: Contract,
  reply: Unwrapped,
  options: KeyOption = {},
): Promise<ViewedReply> {
  const earlier = await earlierOutcomes(reply.parts, options);
  const { projection, reading } = projectReply(contract, reply, { earlier });
  return {
    projection,
    view: reading?.kind === "error" ? errorView(reading.texts) : forModel(projection),
  };
}

/** The projection behind {@link viewReply}. */
export function projectReply(
  contract: Contract,
  reply: Unwrapped,
  { earlier = NONE, concealer }: { earlier?: Earlier; concealer?: Concealer },
): ProjectedReply {
  const own = reply.isA2a ? partsFor(contract, reply.parts, earlier) : reply.parts;
  const projected = projectFirst(contract, own[0], earlier, concealer);
  const caveats: Caveat[] = [...reply.caveats];
  for (const part of reply.parts) caveats.push(...part.caveats);
  if (own.length > 1) caveats.push({ code: "other_data" });
  if (own.length < reply.parts.length) caveats.push({ code: "other_parts" });
  return { ...projected, projection: withCaveats(projected.projection, caveats) };
}

/** Each block is filtered as data, and the original is never sent on. */
export function errorView(
  texts: readonly string[],
  conceal?: ConcealText,
): ModelView & { error: string } {
  const { text, isCut, isMasked } = filterErrorText(texts, conceal);
  const notes = [
    ...(isCut ? [CAVEAT_NOTES.max_string_length] : []),
    ...(isMasked && !conceal ? [MASK_NOTE] : []),
  ];
  return {
    error: text.trim() === "" ? "The tool failed." : text,
    ...(notes.length > 0 && { notes }),
  };
}

/** The parts that the contract is meant for, or else those that do not say whose they are. */
function partsFor(contract: Contract, parts: readonly Part[], earlier: Earlier): Part[] {
  const meant = parts.filter((part) => {
    const outcome = earlier.get(part);
    if (outcome) return isMadeBy(contract, outcome);
    return valuesOf(part).some((data) => isMeantFor(contract, data));
  });
  if (meant.length > 0) return meant;
  const namesNoId = contract.schema === undefined && contract.schemaPrefixes.length === 0;
  return parts.filter((part) => {
    const id = schemaIdOf(valuesOf(part)[0]);
    return !earlier.has(part) && (namesNoId || id === null);
  });
}

function projectFirst(
  contract: Contract,
  part: Part | undefined,
  earlier: Earlier,
  concealer: Concealer | undefined,
): ProjectedReply {
  if (!part) return { projection: withoutFacts(contract, "no_data") };
  const outcome = earlier.get(part);
  if (!outcome) return projectPart(contract, part, concealer);
  return { projection: isMadeBy(contract, outcome) ? outcome : withoutFacts(contract, "no_data") };
}

function isMadeBy({ name }: Contract, outcome: Outcome): outcome is Projection {
  return "contract" in outcome && outcome.contract === name;
}
