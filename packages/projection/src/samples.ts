import type { Contract } from "./contract.js";
import { isMeantFor } from "./covers.js";
import { dataParts } from "./envelopes/a2a.js";
import { contentOf, outerValueOf, type Part, valuesOf } from "./envelopes/part.js";
import { isRecordWithContent, isToolResult, unwrapToolResult } from "./envelopes/tool-result.js";
import { replyOfPart, unwrap } from "./envelopes/unwrap.js";
import { explain } from "./explain.js";
import type { Projection } from "./project.js";
import { readPart } from "./read-part.js";
import { receiveMarked } from "./receive.js";
import { schemaIdOf } from "./schema-id.js";
import type { Warning } from "./warning.js";

export const NO_DATA_PART = "This is an A2A reply without a data part.";

export const NOTHING_TO_DRAFT =
  "No sample has data. Each is an A2A reply without a data part, or an MCP result that is an error or has only media.";

/** What there is to project: the data parts of an A2A reply, and any other reply, with JSON text parsed. */
function dataOf(replies: readonly unknown[]): unknown[] {
  return replies.flatMap((reply) => unwrap(reply).parts.map(outerValueOf));
}

/** The first part that the contract covers, else the first. A2A without data parts has none. */
function previewPart(contract: Contract, reply: unknown): Part | undefined {
  const { parts } = unwrap(reply);
  return (
    parts.find((part) => valuesOf(part).some((data) => isMeantFor(contract, data))) ?? parts[0]
  );
}

/** What a contract lets through from a sample, the value that it read, and how the two fit. */
export function previewReply(
  contract: Contract,
  reply: unknown,
): { projection: Projection; data: unknown; warnings: Warning[] } | undefined {
  const part = previewPart(contract, reply);
  if (!part) return undefined;
  const { projection } = receiveMarked(contract, replyOfPart(part));
  const data = sampleIn(contract, part);
  return { projection, data, warnings: explain(contract, data) };
}

/** The value that a contract reads in a part. */
export function sampleIn(contract: Contract, part: Part): unknown {
  return contentOf(readPart(contract, part).reading);
}

/** The data to draft one contract from: of A2A parts, only those with `schema` or the first id. */
export function draftSamples(replies: readonly unknown[], schema?: string): unknown[] {
  const ids = dataOf(replies).map(schemaIdOf);
  const wanted = ids.find((id) => id === schema) ?? ids[0];
  return replies.flatMap(
    (reply) => dataParts(reply)?.filter((data) => schemaIdOf(data) === wanted) ?? samplesIn(reply),
  );
}

/** An MCP result gives what the proxy would record. A model's message also has `content`, but more. */
function samplesIn(reply: unknown): unknown[] {
  if (!isToolResult(reply) || isRecordWithContent(reply)) return [reply];
  const part = unwrapToolResult(reply);
  const text = sampleTextOf(part);
  return text === undefined ? valuesOf(part).slice(0, 1) : [text];
}

/** What is recorded of an MCP result, if it has data or text. */
export function toolSampleOf(part: Part): { data: unknown; text: string | undefined } | undefined {
  const text = sampleTextOf(part);
  const [data = text] = valuesOf(part);
  return data === undefined ? undefined : { data, text };
}

/** The text of an MCP result, unless one object or list holds all its data. */
function sampleTextOf({ readings, text }: Part): string | undefined {
  const hasSeveral = readings.some(({ caveats }) =>
    caveats?.some(({ code }) => code === "other_data"),
  );
  const isText = readings.some(({ kind }) => kind === "text");
  const [first] = readings;
  const isScalar = first.kind === "data" && typeof first.data !== "object";
  return hasSeveral || isText || isScalar ? text : undefined;
}
