import * as z from "zod";
import { table } from "./schemas.js";

const isoDate = z.iso.date();
const TIME_OF_DAY =
  /^(?:[T ](?:[01]\d|2[0-3]):[0-5]\d(?::(?:[0-5]\d|60)(?:[.,]\d+)?)?(?:Z|[+-](?:[01]\d|2[0-3])(?::?[0-5]\d)?)?)?$/i;

const time = z
  .string()
  .refine(
    (text) => isoDate.safeParse(text.slice(0, 10)).success && TIME_OF_DAY.test(text.slice(10)),
    {
      error: "Write an ISO 8601 time, such as 2026-03-01 or 2026-03-01T09:30:00Z.",
    },
  );

const unchecked = z
  .unknown()
  .optional()
  .describe("An Open Knowledge Format key; it has no effect.");

/**
 * The keys with which any document may describe itself. Spread them into the root `table`.
 *
 * @example
 * const schema = table({ owner: z.string(), ...documentKeys });
 */
export const documentKeys = {
  title: z.string().optional().describe("A name for people."),
  description: z.string().optional().describe("What the document is for."),
  generated: table({
    by: z.string().optional().describe("The person or process that wrote it."),
    at: time.optional().describe("When it last changed in meaning, in ISO 8601."),
  })
    .optional()
    .describe("Where the document came from."),
  timestamp: time.optional().describe("The older spelling of generated.at."),
  resource: unchecked,
  tags: unchecked,
  verified: unchecked,
  status: unchecked,
  stale_after: unchecked,
  sources: unchecked,
  usage_window: unchecked,
};

/** Root keys that are the user's own, and are never checked. */
export const EXTENSION_KEY = /^x-/;
