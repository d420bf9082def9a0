import { unlessAborted } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { meetsMatch, meetsMatchArguments } from "./covers.js";
import { ProjectionError } from "./errors.js";
import { parsesRoot } from "./plan-parse.js";
import { schemaIdOf } from "./schema-id.js";

type Maybe<Value> = Value | null | undefined | PromiseLike<Value | null | undefined>;

/** Anything that finds the contract for a schema id, at once or later. */
export interface ContractSource {
  /** All that it has at hand, among which a misspelt name can be looked for. */
  readonly contracts?: readonly Contract[];
  select(schemaId: string): Maybe<Contract>;
  /** The schema id of a reply that carries none. */
  identify?(data: unknown): Maybe<string>;
  /** The contracts with this `variant_of`. */
  variantsOf?(schemaId: string): Maybe<readonly Contract[]>;
  /** After `select`: whether the id may have a contract in a place that has not answered. */
  couldNotAsk?(schemaId: string): boolean;
}

/** A reply, as all that it could be read as. */
export interface Choosable {
  /** The first with a schema id decides. */
  readonly values: readonly unknown[];
  /** Its own text, for a contract that parses that. */
  readonly text?: string | undefined;
  /** The contract that has projected it already, as the A2A interceptor does. */
  readonly projectedBy?: string | undefined;
}

export interface ChooseOptions {
  /** The schema id of every reply, in place of their own. */
  readonly schema?: string;
  /** The arguments of the call that gave the replies, for `match_arguments`. */
  readonly arguments?: unknown;
  /** Stops the wait for a source. */
  readonly signal?: AbortSignal;
}

export interface Choice {
  readonly id: string | null;
  readonly contract: Contract | undefined;
  /** The id has only variants, and none holds. Nothing of the reply may be shown. */
  readonly isWithheld?: boolean;
}

/** An id's own contract and its variants. */
export interface Candidates {
  readonly own: Contract | undefined;
  readonly variants: readonly Contract[];
  /** None was found, but the source could not find out whether there is one. */
  readonly couldNotAsk: boolean;
}

/** The contract for each reply. Look-ups run concurrently, one for each id. */
export async function chooseAll(
  source: ContractSource | Contract,
  replies: readonly Choosable[],
  { schema, arguments: given, signal }: ChooseOptions,
): Promise<Choice[]> {
  signal?.throwIfAborted();
  if (!("select" in source)) {
    return replies.map(({ values }) => ({ id: schema ?? ownId(values), contract: source }));
  }
  const lookUps = new Map<string, Promise<Candidates>>();
  const choose = async (reply: Choosable): Promise<Choice> => {
    const id = schema ?? ownId(reply.values) ?? (await matchedId(source, reply.values));
    if (id === null) return { id, contract: undefined };
    const lookUp = lookUps.get(id) ?? candidatesFor(source, id);
    lookUps.set(id, lookUp);
    return chooseAmong(await lookUp, id, reply, given);
  };
  return unlessAborted(() => Promise.all(replies.map(choose)), signal);
}

export async function candidatesFor(source: ContractSource, id: string): Promise<Candidates> {
  const own = (await source.select(id)) ?? undefined;
  // Asked at once: an answer that came in between would make a missed contract look like none.
  const isUnknown = !own && source.couldNotAsk?.(id) === true;
  const variants = (await source.variantsOf?.(id)) ?? [];
  return { own, variants, couldNotAsk: isUnknown && variants.length === 0 };
}

export function contractsOf({ own, variants }: Candidates): readonly Contract[] {
  return own ? [own, ...variants] : variants;
}

export function hasContract({ own, variants }: Candidates): boolean {
  return own !== undefined || variants.length > 0;
}

/** A variant that holds takes over, under its own schema id. Two throw `ambiguous_match`. */
export function chooseAmong(
  { own, variants }: Pick<Candidates, "own" | "variants">,
  id: string,
  reply: Choosable,
  given: unknown,
): Choice {
  const [first, second] = variants.filter(
    (variant) => meetsMatchArguments(variant, given) && replyMeets(variant, reply),
  );
  if (first && second) throw ambiguousMatch(first, second);
  if (first) return { id: first.schema ?? id, contract: first };
  return { id, contract: own, isWithheld: !own && variants.length > 0 };
}

export function ambiguousMatch(one: Contract, other: Contract): ProjectionError {
  const message = `A reply meets the match of both ${one.name} and ${other.name}. Narrow one.`;
  return new ProjectionError("ambiguous_match", message);
}

function replyMeets(variant: Contract, { values, text, projectedBy }: Choosable): boolean {
  if (projectedBy !== undefined) return projectedBy === variant.name;
  const isReadAsText = text !== undefined && (parsesRoot(variant) || values.length === 0);
  return !variant.match || (isReadAsText ? [text] : values).some((one) => meetsMatch(variant, one));
}

function ownId(values: readonly unknown[]): string | null {
  return values.map(schemaIdOf).find((id) => id !== null) ?? null;
}

async function matchedId(source: ContractSource, values: readonly unknown[]) {
  for (const value of values) {
    const id = await source.identify?.(value);
    if (typeof id === "string") return id;
  }
  return null;
}
