import type { Report } from "@factgate/compact";
import { withMarks } from "@factgate/compact/internal";
import { type Caveat, withCaveats } from "./caveat.js";
import { type ChooseOptions, type ContractSource, chooseAll } from "./choose.js";
import type { Contract } from "./contract.js";
import { withoutBinary } from "./envelopes/binary.js";
import type { Part } from "./envelopes/part.js";
import { type KeyOption, withSigned } from "./envelopes/signature.js";
import { choosableOf, replyOfPart, unwrap } from "./envelopes/unwrap.js";
import type { Projection } from "./project.js";
import { receive } from "./receive.js";
import type { Unmatched, UnmatchedMode } from "./unmatched.js";

export interface ProjectAllOptions extends ChooseOptions {
  /** Default `fallback`. */
  readonly unmatched?: UnmatchedMode;
}

export interface ProjectRepliesOptions extends ProjectAllOptions, KeyOption {}

export interface ProjectionResult<Matched = Projection> {
  matched: Matched[];
  unmatched: Unmatched[];
  /** Present only if a task failed without any data that could carry the caveat. */
  caveats?: Caveat[];
}

/** The projections of a map from schema id to facts, as `factgate contract types` writes one. */
export type ProjectionOf<FactsBySchema> = {
  [Id in keyof FactsBySchema]: Projection<FactsBySchema[Id] & { _compact?: Report }, Id>;
}[keyof FactsBySchema];

/**
 * Projects each item with the contract for its schema id, keeping their order. Look-ups run
 * concurrently, one for each id. A lone contract as `source` applies to every item.
 *
 * @example
 * const contracts = new ContractSet([defineContract({ schema: "shop.order", include: ["id"] })]);
 * const { matched } = await projectAll(contracts, [{ schema: "shop.order", id: 7 }]);
 * matched[0]?.facts; // { id: 7 }
 */
export function projectAll(
  source: ContractSource | Contract,
  items: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult>;
/** With the generated `FactsBySchema`, a test of `schema` narrows `facts`. */
export function projectAll<FactsBySchema extends object>(
  source: ContractSource | Contract,
  items: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult<ProjectionOf<FactsBySchema>>>;
export function projectAll(
  source: ContractSource | Contract,
  items: readonly unknown[],
  options: ProjectAllOptions = {},
): Promise<ProjectionResult<unknown>> {
  const parts = items.map(
    (item): Part => ({ readings: [{ kind: "data", data: withoutBinary(item) }], caveats: [] }),
  );
  return projectParts(source, parts, options);
}

/**
 * `projectAll` for replies in any envelope: JSON text, A2A or an MCP client's result. A reply that
 * is itself a list is one reply.
 *
 * @example
 * const { matched } = await projectReplies(contracts, [toolResult], { schema: "crm.get" });
 */
export function projectReplies(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectRepliesOptions,
): Promise<ProjectionResult>;
export function projectReplies<FactsBySchema extends object>(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectRepliesOptions,
): Promise<ProjectionResult<ProjectionOf<FactsBySchema>>>;
export async function projectReplies(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options: ProjectRepliesOptions = {},
): Promise<ProjectionResult<unknown>> {
  const opened = await Promise.all(replies.map((reply) => withSigned(unwrap(reply), options)));
  const parts = opened.flatMap((reply) => reply.parts);
  const caveats = opened.flatMap((reply) => reply.caveats);
  return withCaveats(await projectParts(source, parts, options), caveats);
}

/** Each part is received as a reply of its own. One that is signed needs no contract. */
export async function projectParts(
  source: ContractSource | Contract,
  parts: readonly Part[],
  { unmatched = "fallback", ...options }: ProjectAllOptions,
): Promise<ProjectionResult> {
  const replies = parts.map(replyOfPart);
  const unsigned = replies.filter((_, at) => !parts[at]?.signed);
  const choices = await chooseAll(source, unsigned.map(choosableOf), options);
  const chosen = new Map(unsigned.map((reply, at) => [reply, choices[at]]));

  const result: ProjectionResult = { matched: [], unmatched: [] };
  for (const reply of replies) {
    const choice = chosen.get(reply) ?? { id: null, contract: undefined };
    const { outcome } = withMarks(receive(reply, choice, unmatched));
    if ("facts" in outcome) result.matched.push(outcome);
    else result.unmatched.push(outcome);
  }
  return result;
}
