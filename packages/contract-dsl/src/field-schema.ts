import { mapping, table } from "@factgate/okf/internal-portable";
import * as z from "zod";
import { pathSchema } from "./path-schema.js";

export const name = z.string().min(1);
const limit = z.int().min(1).optional();

/** What a kind of hidden value may be called. */
export const KIND = /^[a-z0-9_]+$/;
export const kind = z.string().regex(KIND, { error: "A kind has only a to z, digits and _." });

export const keep = z
  .enum(["first", "last", "ends"])
  .optional()
  .describe("Which part survives a cut. Default first.");

const fragment = z.string().refine((text) => /[\p{L}\p{N}]/u.test(text.normalize("NFKC")), {
  error: "A fragment needs a letter or digit, as nothing else is compared. Use drop_keys instead.",
});

export const compact = table({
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
  keep,
}).describe("What to remove from the value, and how much of the rest to keep.");

const VALUE_TYPES = ["string", "number", "boolean", "list", "object", "scalar"] as const;

const showAs = z.union(
  [
    z.string().pipe(z.enum(["epoch_seconds", "epoch_millis"])),
    table({ minor_units: name.describe("The key of a fact beside it, or a currency code.") }),
  ],
  { error: "This must be epoch_seconds, epoch_millis or { minor_units: … }." },
);

/** The fields of the root and of a row differ only in whether a path may start with `^`. */
export function shapeOf(path: typeof pathSchema) {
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
    show_as: showAs.optional().describe("Shows a number as a time or as money."),
    hide: z
      .union([z.boolean(), kind], { error: "This must be true, or a kind such as email." })
      .optional()
      .describe("Shows [kind] in place of the value, or a handle in a conversation."),
  });
  const shortInclude = path.transform((source): z.output<typeof include> => ({ source }));
  const anyInclude = z.union([shortInclude, include], {
    error: "This must be a path, or a mapping with source.",
  });
  const dynamic = table({
    ...field,
    exclude: z.array(pathSchema).optional().describe("Paths inside the source to remove."),
  });
  return {
    include: z.array(anyInclude).optional().describe("Fields that pass by name."),
    dynamic: dynamic.optional().describe("A value with unknown keys, which passes compacted."),
  };
}

type Shape = ReturnType<typeof shapeOf>;
export type WrittenInclude = NonNullable<z.output<Shape["include"]>>[number];
export type WrittenDynamic = NonNullable<z.output<Shape["dynamic"]>>;
export type WrittenCompact = z.output<typeof compact>;
