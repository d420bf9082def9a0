import type { Keep } from "@factgate/compact";
import { documentKeys, mapping, parsedText, table } from "@factgate/okf/internal-portable";
import { FORMS } from "@factgate/parsers";
import type { Condition } from "@factgate/path";
import { parseTemplate, TemplateError } from "@factgate/projection/internal";
import * as z from "zod";
import { argumentsSchema } from "./arguments-schema.js";
import { conditionsSchema, rowConditionsSchema } from "./conditions-schema.js";
import {
  compact,
  keep,
  name,
  shapeOf,
  type WrittenDynamic,
  type WrittenInclude,
} from "./field-schema.js";
import { pathSchema, rowPathSchema } from "./path-schema.js";

/** The `output` of a list rule that names none. */
export const DEFAULT_OUTPUT = "results";

/** What the root and a list rule have alike, as checked. */
export interface WrittenShape {
  include?: WrittenInclude[];
  dynamic?: WrittenDynamic;
  lists?: WrittenRule[];
}

export interface WrittenRule extends WrittenShape {
  path: string;
  output: string;
  label?: string;
  where?: Condition[];
  key_as?: string;
  sort?: string | string[];
  max_items?: number;
  keep?: Keep;
  required?: boolean;
}

const names = z.union([name, z.array(name)], { error: "This must be text or a list of texts." });
const form = z.string().pipe(z.enum(FORMS));

const someConditions = conditionsSchema
  .refine((tests) => tests.length > 0, "This would match every reply. Add a test.")
  .optional();

const listRule: z.ZodType<WrittenRule> = table({
  path: pathSchema.describe("The list whose items become rows, such as legs[].scans[]."),
  output: name.default(DEFAULT_OUTPUT).describe("The key of the rows. Rules may share one."),
  label: name.optional().describe("The name of the rows for people and prompts."),
  where: rowConditionsSchema.optional().describe("Tests by path that an item must all pass."),
  key_as: name.optional().describe("Where path ends in [*]: the fact that holds each row's key."),
  sort: names.optional().describe("The facts to order the rows by. A leading - means descending."),
  max_items: z.int().min(0).optional().describe("How many rows this rule keeps."),
  keep,
  required: z.boolean().optional().describe("Finding no list is reported as drift."),
  ...shapeOf(rowPathSchema),
  lists: z
    .lazy(() => z.array(listRule))
    .optional()
    .describe("Lists inside each row."),
});

/** The front matter of a contract file. */
export const contractSchema = table({
  type: z.literal("contract").describe("Marks the file as a contract."),
  schema: name.optional().describe("The schema id of the replies that this contract is for."),
  schema_prefixes: names
    .optional()
    .describe("Covers every schema id that starts with one of these."),
  variant_of: name.optional().describe("Takes over the replies with this id that meet its tests."),
  match: someConditions.describe(
    "Tests by path that give a reply without a schema id this contract's.",
  ),
  match_arguments: someConditions.describe("For a variant: tests by path on the call's arguments."),
  parse: z
    .union([form, mapping(pathSchema, form)], {
      error: "This must be a form, or a mapping from paths to forms.",
    })
    .optional()
    .describe("Reads text as data: the whole reply, or the text at each path in turn."),
  text: z
    .union([z.boolean(), compact], { error: "This must be true, or a mapping as for compact." })
    .optional()
    .describe("Lets a reply that is only text pass, masked, as the fact text."),
  mask: z.boolean().optional().describe("Masks every string that passes."),
  more: z.boolean().optional().describe("In a conversation, what the limits cut can be read."),
  ...shapeOf(pathSchema),
  lists: z.array(listRule).optional().describe("Rules that turn the items of lists into rows."),
  summary: table({
    template: parsedText(parseTemplate, TemplateError)
      .optional()
      .describe("Text with placeholders, such as {status} and {results|count}."),
  })
    .optional()
    .describe("One line made from the facts."),
  arguments: argumentsSchema
    .optional()
    .describe("In a conversation, rules by path for the arguments of a call to this tool."),
  ...documentKeys,
}).meta({ title: "factgate contract", description: "What may pass from a reply." });

export type WrittenContract = z.output<typeof contractSchema>;
