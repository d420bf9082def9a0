// What the server says of runs.
import { mediaFile, type OutputError, type Provenance, type Violation } from "@factgate/receipt";
import * as z from "zod";

const jsonObject = z.record(z.string(), z.unknown());
const time = z.iso.datetime();

export const runStatus = z.enum(["running", "completed", "failed"]);

export const violation = z.object({
  path: z.string(),
  rule: z.string(),
  message: z.string(),
}) satisfies z.ZodType<Violation>;

const harvested = z
  .record(mediaFile.shape.type, z.int())
  .describe("The run's files, counted by type");

export const outputError = z.union([
  z.object({
    code: z.literal("output_schema_unsatisfied"),
    message: z.string(),
    details: z.union([
      z.object({ rejected_urls: z.array(z.string()), harvested }),
      z.object({ violations: z.array(violation), harvested }),
    ]),
  }),
  z.object({
    code: z.literal("output_extraction_failed"),
    message: z.string(),
    details: z.object({ reason: z.enum(["harvest_unavailable", "extractor_unavailable"]) }),
  }),
]) satisfies z.ZodType<OutputError>;

export const runError = z.object({
  code: z.enum(["agent_failed", "run_timeout", "run_cancelled"]),
  message: z.string(),
  details: z.object({}),
});

const provenance = z.object({
  path: z.string().describe("A pointer into the output"),
  source: z.string(),
  evidence: z
    .int()
    .describe("The position in the evidence, which begins with the instruction and the input"),
  at: z.string().describe("A pointer into that item's data"),
}) satisfies z.ZodType<Provenance>;

/** The part of a receipt that the end of a run decides. */
export const runOutcome = z.object({
  status: runStatus,
  output: z.unknown().describe("A value of the schema, or null"),
  filled_by: z.enum(["agent", "projection"]).nullable(),
  output_error: outputError.nullable(),
  error: z.union([outputError, runError]).nullable(),
  primary_output_key: z.string().nullable(),
  primary_output_url: z.string().nullable(),
  provenance: z
    .array(provenance)
    .optional()
    .describe("Under seen_in or links_seen_in: where each value was seen"),
});

/** A receipt as a run's token is given it. */
export const agentReceipt = z.object({
  id: z.string(),
  format: z.string(),
  settled: z.boolean().describe("True once the receipt will never change"),
  ...runOutcome.shape,
  last_output: z
    .unknown()
    .describe("Of a failed run: the last output that was accepted. Otherwise null."),
  output_schema: z.object({
    name: z.string(),
    strict: z.boolean(),
    schema: jsonObject,
    source: z.enum(["request_override", "action_default", "default"]),
  }),
  artifacts: z.array(mediaFile),
  created_at: time,
  finished_at: time.nullable(),
});

const metadata = jsonObject.nullable().describe("The request's. A run's token is never given it.");

export const runReceipt = agentReceipt.extend({ metadata });

/** What `finish` gives, to a key or to a run's token. */
export const finishedRun = agentReceipt.extend({ metadata: metadata.optional() });

export const createdRun = runReceipt.extend({
  agent: z.object({
    prompt: z.string(),
    tool: z
      .object({ name: z.literal("submit_output"), description: z.string(), parameters: jsonObject })
      .nullable(),
    token: z.string(),
    mcp_url: z.string(),
  }),
});

export const runPage = z.object({ data: z.array(runReceipt), next_cursor: z.string().nullable() });

export const acceptance = z.object({ accepted: z.literal(true) });

export const formatList = z.object({
  data: z.array(
    z.object({
      name: z.string(),
      title: z.string().nullable(),
      description: z.string().nullable(),
      output_schema: z.object({ name: z.string(), schema: jsonObject }).nullable(),
      timeout_seconds: z.number(),
      retain_seconds: z.number().nullable(),
      has_webhook: z.boolean(),
    }),
  ),
});

export const runEvent = z.object({
  type: z.literal("run.settled"),
  timestamp: time,
  data: runReceipt.pick({ id: true, format: true, status: true, metadata: true }),
});

export const errorEnvelope = z
  .object({
    error: z.object({ code: z.string(), message: z.string(), details: z.looseObject({}) }),
    request_id: z.string(),
  })
  .describe("An error");
