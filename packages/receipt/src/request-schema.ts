import { isObject, pointerTo } from "@factgate/path/internal";
import { TARGET_NAMES } from "@factgate/schema-subset/internal";
import * as z from "zod";
import { RequestError } from "./request-error.js";
import { rules, seenIn } from "./rule-schema.js";

const MAX_INPUT_KEYS = 256;
const MAX_INPUT_KIB = 256;
const SHORT_KEY = /^.{0,64}$/su;

/** What is too deep to be written as JSON is past the limit too. */
function sizeOf(value: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(value));
  } catch {
    return Infinity;
  }
}

/** Any object up to a size. `z.record` would lose a `__proto__` key, which here is just data. */
export function boundedObject(kib: number) {
  return z
    .custom<Record<string, unknown>>(isObject, "This must be an object.")
    .refine((value) => sizeOf(value) <= kib * 1024, `The limit is ${kib} KiB of JSON.`)
    .meta({ type: "object" });
}

const input = boundedObject(MAX_INPUT_KIB)
  .refine(
    (value) => Object.keys(value).length <= MAX_INPUT_KEYS,
    `The limit is ${MAX_INPUT_KEYS} keys.`,
  )
  .meta({ type: "object" });

const namedSchema = z.strictObject({
  name: z.string().regex(/^[\w./-]{1,64}$/, "Use 1 to 64 of A-Z, a-z, 0-9, ., _, / and -."),
  description: z.string().nullish(),
  strict: z.boolean().nullish(),
  schema: z.unknown().optional(),
  rewrite: z
    .union([z.boolean(), z.enum(TARGET_NAMES)], `Give true, or one of ${TARGET_NAMES.join(", ")}.`)
    .nullish(),
});

const primaryKey = z.string().refine((key) => SHORT_KEY.test(key), "The limit is 64 characters.");

export const requestSchema = z
  .strictObject({
    instruction: z.string().nullish(),
    input: input.nullish(),
    output_schema: namedSchema.nullish(),
    response_format: z
      .strictObject({
        type: z.literal(
          "json_schema",
          "Only json_schema is supported. Leave it out for the built-in schema.",
        ),
        json_schema: namedSchema,
      })
      .nullish(),
    primary_output_key: primaryKey.nullish(),
    seen_in: rules.nullish(),
    links_seen_in: z
      .never("Only a format can have this, since it lets more links through.")
      .optional(),
  })
  .refine(
    (request) => !request.output_schema || !request.response_format,
    "Give output_schema or response_format, not both.",
  );

export const formatSchema = z.strictObject({
  instructions: z.string().nullish(),
  output_schema: namedSchema.nullish(),
  primary_output_key: primaryKey.nullish(),
  allowed_urls: z.array(z.string()).nullish(),
  seen_in: rules.nullish(),
  links_seen_in: seenIn.nullish(),
});

export type NamedSchema = z.output<typeof namedSchema>;
export type ParsedRequest = z.output<typeof requestSchema>;
export type ParsedFormat = z.output<typeof formatSchema>;

export function parseOrRefuse<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const violations = result.error.issues.map(({ path, code, message }) => ({
    path: pointerTo("#", ...path.map(String)),
    rule: code === "unrecognized_keys" ? "unknown_field" : "invalid_value",
    message: message.slice(0, 200),
  }));
  throw new RequestError("invalid_request", violations);
}
