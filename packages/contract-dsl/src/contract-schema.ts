import { documentKeys, mapping, parsedText, table } from "@factgate/okf/internal-portable";
import { parseTemplate, TemplateError } from "@factgate/projection/internal";
import * as z from "zod";
import { conditionsSchema, rowConditionsSchema } from "./conditions-schema.js";
import { pathSchema, rowPathSchema } from "./path-schema.js";

/** The `output` of a list rule that names none. */
export const DEFAULT_OUTPUT = "results";

const name = z.string().min(1);
const limit = z.int().min(1).optional();

const fragment = z.string().refine((text) => /[\p{L}\p{N}]/u.test(text.normalize("NFKC")), {
  error: "A fragment needs a letter or digit, as nothing else is compared. Use drop_keys instead.",
});

const compact = table({
  drop_keys: z.array(z.string()).optional().describe("More keys to drop, matched exactly."),
  drop_key_fragments: z
    .array(fragment)
    .optional()
    .describe("Drops any key that holds one of these, ignoring case and punctuation."),
  max_string_length: limit.describe("In code points. Default 1200."),
  max_list_items: limit.describe("Default 12."),
  max_object_items: limit.describe("Default 40."),
  max_depth: limit.describe("The value itself is at depth 1. Default 5."),
  max_total_length: z.int().min(64).optional().describe("A cap on the value's length as JSON."),
  mask: z.boolean().optional().describe("Hides e-mail addresses, numbers and secrets in text."),
}).describe("What to remove from the value, and how much of the rest to keep.");

const VALUE_TYPES = ["string", "number", "boolean", "list", "object"] as const;

/** The fields of the root and of a row differ only in whether a path may start with `^`. */
function shapeOf(path: typeof pathSchema) {
  const field = {
    source: z
      .union([path, z.array(path).min(1)], { error: "This must be a path or a list of paths." })
      .describe(
        "The path of the value, such as order.items[].sku. Of a list, the first that has a value.",
      ),
    as: name.optional().describe("Its key in the facts. Default: the last key of the source."),
    label: name.optional().describe("Its name for people and prompts. Default: its key."),
    required: z.boolean().optional().describe("Finding nothing or null is reported as drift."),
    compact: compact.optional(),
  };
  const include = table({
    ...field,
    type: z
      .enum(VALUE_TYPES)
      .optional()
      .describe("A value of another type, but for null, is dropped."),
    render: mapping(z.string(), z.string().nullable())
      .optional()
      .describe("Text to show for a value. Booleans and null are true, false and none."),
  });
  const dynamic = table({
    ...field,
    exclude: z.array(pathSchema).optional().describe("Paths inside the source to remove."),
  });
  return {
    include: z.array(include).optional().describe("Fields that pass by name."),
    dynamic: dynamic.optional().describe("A value with unknown keys, which passes compacted."),
  };
}

const listRule = table({
  path: pathSchema.describe("The list whose items become rows, such as legs[].scans[]."),
  output: name.default(DEFAULT_OUTPUT).describe("The key of the rows. Rules may share one."),
  label: name.optional().describe("The name of the rows for people and prompts."),
  where: rowConditionsSchema.optional().describe("Tests by path that an item must all pass."),
  max_items: limit.describe("How many rows this rule keeps."),
  required: z.boolean().optional().describe("Finding no list is reported as drift."),
  ...shapeOf(rowPathSchema),
});

/** The front matter of a contract file. */
export const contractSchema = table({
  type: z.literal("contract").describe("Marks the file as a contract."),
  schema: name.optional().describe("The schema id of the replies that this contract is for."),
  schema_prefixes: z
    .union([name, z.array(name)], { error: "This must be text or a list of texts." })
    .optional()
    .describe("Covers every schema id that starts with one of these."),
  match: conditionsSchema
    .refine((tests) => tests.length > 0, "This would match every reply. Add a test.")
    .optional()
    .describe("Tests by path that give a reply without a schema id this contract's."),
  ...shapeOf(pathSchema),
  lists: z.array(listRule).optional().describe("Rules that turn the items of lists into rows."),
  summary: table({
    template: parsedText(parseTemplate, TemplateError)
      .optional()
      .describe("Text with placeholders, such as {status} and {results|count}."),
  })
    .optional()
    .describe("One line made from the facts."),
  ...documentKeys,
}).meta({ title: "factgate contract", description: "What may pass from a reply." });

export type WrittenContract = z.output<typeof contractSchema>;
export type WrittenRule = z.output<typeof listRule>;
export type WrittenShape = Pick<WrittenRule, "include" | "dynamic">;
export type WrittenInclude = NonNullable<WrittenShape["include"]>[number];
export type WrittenDynamic = NonNullable<WrittenShape["dynamic"]>;
export type WrittenCompact = z.output<typeof compact>;
