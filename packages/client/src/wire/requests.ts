// What the routes of runs take.
import { mediaFile } from "@factgate/receipt";
import { boundedObject, evidenceItem, requestSchema } from "@factgate/receipt/internal";
import * as z from "zod";
import { MAX_EVIDENCE_ITEMS } from "../evidence-batches.js";
import { runStatus } from "./receipts.js";

export const RUN_ID = /^run_[\da-f]{32}$/;

const MAX_METADATA_KIB = 16;
const MAX_WAIT_SECONDS = 60;

/** What a request to the server may have besides what `bindRequest` takes. */
const runOptions = z.object({
  metadata: boundedObject(MAX_METADATA_KIB)
    .nullish()
    .describe("Yours, for the receipt and the webhook. At most 16 KiB."),
  attended: z
    .boolean()
    .nullish()
    .describe("A person reads the result, so a missing output does not fail the run"),
  timeout_seconds: z.number().positive().nullish().describe("At most the format's"),
});

export const runRequest = requestSchema.safeExtend(runOptions.shape);

export const readQuery = z.strictObject({
  wait: z.coerce
    .number<number>()
    .min(0)
    .max(MAX_WAIT_SECONDS)
    .optional()
    .describe("Seconds to wait for the run to be settled"),
});

const instant = z
  .string()
  .toUpperCase()
  .check(
    z.iso.datetime({
      offset: true,
      error: "Give an RFC 3339 time, such as 2026-01-31T09:00:00Z. In a URL, write + as %2B.",
    }),
  );

export const listQuery = z.strictObject({
  limit: z.coerce.number<number>().int().min(1).max(100).default(20),
  cursor: z.string().regex(RUN_ID, "Give a next_cursor.").optional(),
  status: runStatus.optional(),
  format: z
    .string()
    .regex(/^\P{Cc}+$/u, "Give a format's name.")
    .optional(),
  created_before: instant.optional(),
  created_after: instant.optional(),
});

export const fileName = z
  .string()
  .min(1)
  .max(255)
  .regex(/^\P{Cc}*$/u, "Leave out control characters.");

const amount = z.int().min(0).nullable().default(null);

export const hostedFile = z.strictObject({
  type: mediaFile.shape.type,
  url: z
    .string()
    .max(4096)
    .regex(/^https?:\/\/[^\s\p{C}]+$/iu, "Give an http or https URL."),
  content_type: z.string().max(255).nullable().default(null),
  file_name: fileName.nullable().default(null),
  size_bytes: amount,
  width: amount,
  height: amount,
  duration_ms: amount,
  expires_at: mediaFile.shape.expires_at.default(null),
});

export const evidenceList = z
  .array(evidenceItem)
  .min(1)
  .max(MAX_EVIDENCE_ITEMS)
  .describe("In the order of events");

export const closing = z.strictObject({
  text: z.string().nullish().describe("What was done, in words"),
  error: z.string().nullish().describe("Why the work failed. Leave it out if it did not."),
});
