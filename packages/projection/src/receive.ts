// The one way from a reply to what is shown of it. Every door takes it.
import { type Concealer, Exposed, type Reception, withMarks } from "@factgate/compact/internal";
import { type Caveat, withCaveats } from "./caveat.js";
import type { Choice } from "./choose.js";
import { conceal, exposedBy } from "./conceal-entries.js";
import type { Contract } from "./contract.js";
import { isMeantFor } from "./covers.js";
import type { Outcome } from "./envelopes/part.js";
import { contentOf, type Part, valuesOf } from "./envelopes/part.js";
import type { Unwrapped } from "./envelopes/unwrap.js";
import { type Readable, readableOf } from "./pages/pageable.js";
import { type Projection, projectionOf, shownOf } from "./project.js";
import { readPart } from "./read-part.js";
import { type ErrorView, receiveError } from "./receive-error.js";
import { receiveSigned } from "./receive-signed.js";
import { schemaIdOf } from "./schema-id.js";
import { receiveUnmatched, type UnmatchedMode } from "./unmatched.js";
import { forModel, type ModelView } from "./view.js";

/** What comes of one reply. */
export interface Received<Result = Outcome> {
  readonly outcome: Result;
  /** Set if the reply is the tool's own error. */
  readonly error?: ErrorView;
  /** All that pages could show: under `more`, what the contract's limits cut too. */
  readonly readable?: () => Readable;
}

/** Takes what the chosen contract names, or else what `mode` allows. */
export function receive(
  reply: Unwrapped,
  choice: Choice,
  mode: UnmatchedMode,
): Reception<Received> {
  const { id, contract } = choice;
  if (contract) return receiveUnder(contract, reply, id);
  const [first] = reply.parts;
  if (first?.signed) return receiveSigned(first.signed, caveatsOf(reply, [first]));

  const readings = reply.parts.map(({ readings: [outermost] }) => outermost);
  const data = readings.map((one) =>
    one.kind === "error" ? one.texts.join("\n") : contentOf(one),
  );
  const { expose, finish } = receiveUnmatched(choice, data.length === 1 ? data[0] : data, mode);
  const caveats = [...caveatsOf(reply, reply.parts), ...(readings[0]?.caveats ?? [])];
  return { expose, finish: (concealer) => ({ outcome: withCaveats(finish(concealer), caveats) }) };
}

/** {@link receive} for a known contract and without a conversation, so with marks for what is hidden. */
export function receiveMarked(
  contract: Contract,
  reply: Unwrapped,
): { projection: Projection; view: ModelView } {
  const { outcome, error } = withMarks(receiveUnder(contract, reply));
  return { projection: outcome, view: error ?? forModel(outcome) };
}

/** One projection, also of a reply with several parts. What does not fit in it is noted. */
function receiveUnder(
  contract: Contract,
  reply: Unwrapped,
  id?: string | null,
): Reception<Received<Projection>> {
  const own = reply.isA2a ? partsFor(contract, reply.parts) : reply.parts;
  const [part] = own;
  const around = caveatsOf(reply, own);
  if (own.length > 1) around.unshift({ code: "other_data" });
  if (part?.signed && isMadeBy(contract, part.signed)) return receiveSigned(part.signed, around);

  const { reading, taken } = part && !part.signed ? readPart(contract, part) : NOTHING;
  const schema = id === undefined ? schemaIdOf(reading && contentOf(reading)) : id;
  const caveats = [...(part?.caveats ?? []), ...(reading?.caveats ?? []), ...around];
  if (taken) {
    const finish = (concealer: Concealer): Received<Projection> => {
      const concealed = conceal(taken, concealer);
      return {
        outcome: withCaveats(projectionOf(contract, concealed, schema, concealer), caveats),
        readable: () =>
          readableOf(
            shownOf(contract, concealed, concealer),
            contract.more ? concealer : undefined,
          ),
      };
    };
    return { expose: () => exposedBy(taken, contract.more === true), finish };
  }

  const failure = reading?.kind === "error" ? receiveError(reading.texts) : undefined;
  const outcome = withCaveats(withoutFacts(contract, schema, failure !== undefined), caveats);
  return {
    expose: () => failure?.expose() ?? new Exposed(),
    finish: (concealer) => ({ outcome, error: failure?.finish(concealer) }),
  };
}

const NOTHING = { reading: undefined, taken: undefined };

function withoutFacts({ name }: Contract, schema: string | null, hasFailed: boolean): Projection {
  const caveats: Caveat[] = [{ code: hasFailed ? "tool_failed" : "no_data" }];
  return { contract: name, schema, facts: {}, display: {}, summary: null, caveats };
}

/** What stands around the parts that are meant. */
function caveatsOf({ parts, caveats }: Unwrapped, meant: readonly Part[]): Caveat[] {
  const all = [...caveats, ...parts.flatMap((part) => part.caveats)];
  if (meant.length < parts.length) all.push({ code: "other_parts" });
  return all;
}

/** The parts that the contract is meant for, or else those that do not say whose they are. */
function partsFor(contract: Contract, parts: readonly Part[]): Part[] {
  const meant = parts.filter((part) =>
    part.signed
      ? isMadeBy(contract, part.signed)
      : valuesOf(part).some((data) => isMeantFor(contract, data)),
  );
  if (meant.length > 0) return meant;
  const namesNoId = contract.schema === undefined && contract.schemaPrefixes.length === 0;
  return parts.filter(
    (part) => !part.signed && (namesNoId || schemaIdOf(valuesOf(part)[0]) === null),
  );
}

function isMadeBy({ name }: Contract, outcome: Outcome): outcome is Projection {
  return "contract" in outcome && outcome.contract === name;
}
