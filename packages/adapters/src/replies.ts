import { structureIn } from "@factgate/path/internal";
import {
  type Contract,
  type ContractSource,
  type ProjectAllOptions,
  type ProjectionOf,
  type ProjectionResult,
  projectAll,
} from "@factgate/projection";
import { isMeantFor, schemaIdOf } from "@factgate/projection/internal";
import { dataParts } from "./a2a/data-parts.js";
import { earlierResultOf } from "./already-projected.js";

/**
 * What there is to project: the data parts of an A2A reply, and any other reply as it is. JSON text
 * is parsed, since as a string it would get past the key filter.
 */
export function dataOf(replies: readonly unknown[]): unknown[] {
  const data: unknown[] = [];
  for (const given of replies) {
    const reply = structureIn(given) ?? given;
    for (const one of dataParts(reply) ?? [reply]) data.push(one);
  }
  return data;
}

/** `projectAll` for replies that may be A2A. A reply that is itself a list is one reply. */
export function projectReplies(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult>;
export function projectReplies<FactsBySchema extends object>(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult<ProjectionOf<FactsBySchema>>>;
export async function projectReplies(
  source: ContractSource | Contract,
  replies: readonly unknown[],
  options?: ProjectAllOptions,
): Promise<ProjectionResult<unknown>> {
  const data = dataOf(replies);
  if (!data.some(earlierResultOf)) return projectAll(source, data, options);
  const results = await Promise.all(
    data.map((one) => earlierResultOf(one) ?? projectAll(source, [one], options)),
  );
  return {
    matched: results.flatMap(({ matched }) => matched),
    unmatched: results.flatMap(({ unmatched }) => unmatched),
  };
}

/** The first data that the contract covers, else the first. A2A without data parts has none. */
export function previewSample(contract: Contract, reply: unknown): unknown {
  const data = dataOf([reply]);
  return data.find((one) => isMeantFor(contract, one)) ?? data[0];
}

/** The data to draft one contract from: of A2A parts, only those with `schema` or the first id. */
export function draftSamples(replies: readonly unknown[], schema?: string): unknown[] {
  const ids = dataOf(replies).map(schemaIdOf);
  const wanted = ids.find((id) => id === schema) ?? ids[0];
  return replies.flatMap(
    (reply) => dataParts(reply)?.filter((data) => schemaIdOf(data) === wanted) ?? [reply],
  );
}
