import { mapping, table } from "@factgate/okf/internal-portable";
import type { ArgumentRule } from "@factgate/projection";
import * as z from "zod";
import { kind, name } from "./field-schema.js";
import { pathSchema } from "./path-schema.js";

export const EMPTY_SEEN_IN = "This names no source. Add one, or remove seen_in.";
const SOURCE = "user, tools, a schema id or { schema: …, fact: … }";

const oneFact = table({
  schema: name.describe("The schema id of the replies."),
  fact: pathSchema.describe("The path of the one fact that counts, such as orders[].id."),
});

const source = z.union([name, oneFact], { error: `This must be ${SOURCE}.` });

const sources = z.array(source).min(1, { error: EMPTY_SEEN_IN });

const rule = table({
  accepts: z
    .union([kind, z.array(kind)], { error: "This must be a kind, a list of kinds, or any." })
    .optional()
    .describe("The kinds of handle that are put back here, or any."),
  seen_in: z
    .union([name, oneFact, sources], { error: `This must be ${SOURCE}, or a list of these.` })
    .optional()
    .describe("Where a value must have been seen. Of a list, one is enough."),
  message: z.string().min(1).optional().describe("What a model is told when it breaks this rule."),
});

/** A mapping from paths in a call's arguments to rules. A rule left empty only lists its path. */
export const argumentsSchema = mapping(
  pathSchema,
  z.union([z.null(), rule], { error: "This must be a mapping with accepts or seen_in, or {}." }),
);

/** The rules in the order written, each value as a list. */
export function buildArguments(written: z.output<typeof argumentsSchema>): ArgumentRule[] {
  return Array.from(written, ([path, rule]) => ({
    path,
    accepts: [rule?.accepts ?? []].flat(),
    seenIn: rule?.seen_in === undefined ? undefined : [rule.seen_in].flat(),
    ...(rule?.message !== undefined && { message: rule.message }),
  }));
}
