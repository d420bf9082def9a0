import { filterErrorText } from "@factgate/compact/internal";
import {
  type Caveat,
  type Contract,
  forModel,
  type ModelView,
  type Projection,
} from "@factgate/projection";
import {
  CAVEAT_NOTES,
  isMeantFor,
  MASK_NOTE,
  schemaIdOf,
  withCaveats,
} from "@factgate/projection/internal";
import { type Part, type Reading, valuesOf } from "./part.js";
import { projectPart, withoutFacts } from "./project-part.js";
import { earlierOutcomes } from "./project-replies.js";
import type { KeyOption, Outcome } from "./signature.js";
import type { Unwrapped } from "./unwrap.js";

/** What a reply gives under one contract. */
export interface ViewedReply {
  readonly projection: Projection;
  readonly view: ModelView;
}

type Earlier = ReadonlyMap<Part, Outcome>;

/** One view of a reply whose contract is known, as a tool's is. What does not fit in it is noted. */
export async function viewReply(
  contract: Contract,
  reply: Unwrapped,
  options: KeyOption = {},
): Promise<ViewedReply> {
  const earlier = await earlierOutcomes(reply.parts, options);
  const own = reply.isA2a ? partsFor(contract, reply.parts, earlier) : reply.parts;
  const { projection, reading } = projectFirst(contract, own[0], earlier);
  if (reading?.kind === "error") return { projection, view: errorView(reading.texts) };

  const caveats: Caveat[] = [reply, ...reply.parts].flatMap((one) => one.caveats);
  if (own.length > 1) caveats.push({ code: "other_data" });
  if (own.length < reply.parts.length) caveats.push({ code: "other_parts" });
  const noted = withCaveats(projection, caveats);
  return { projection: noted, view: forModel(noted) };
}

/** Each block is filtered as data, and the original is never sent on. */
export function errorView(texts: readonly string[]): ModelView & { error: string } {
  const { text, isCut, isMasked } = filterErrorText(texts);
  const notes = [
    ...(isCut ? [CAVEAT_NOTES.max_string_length] : []),
    ...(isMasked ? [MASK_NOTE] : []),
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
): { projection: Projection; reading?: Reading } {
  if (!part) return { projection: withoutFacts(contract, "no_data") };
  const outcome = earlier.get(part);
  if (!outcome) return projectPart(contract, part);
  return { projection: isMadeBy(contract, outcome) ? outcome : withoutFacts(contract, "no_data") };
}

function isMadeBy({ name }: Contract, outcome: Outcome): outcome is Projection {
  return "contract" in outcome && outcome.contract === name;
}
