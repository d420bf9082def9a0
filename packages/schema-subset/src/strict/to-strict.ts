import { isObject } from "@factgate/path/internal";
import { checkSchema } from "../check/check-schema.js";
import { nodesOf } from "../check/nodes.js";
import type { JsonSchema } from "../json.js";
import {
  inputSchemaOf,
  isStandardSchema,
  type StandardSchema,
} from "../standard/standard-schema.js";
import { validateStandard } from "../standard/validate-standard.js";
import { type Provider, providerOf, type TargetOptions } from "../targets/targets.js";
import { unwrapSchema } from "../unwrap-schema.js";
import { withinDepth } from "../value-depth.js";
import { SchemaError } from "../violation.js";
import { type Note, Notes, noteRoundedIntegers } from "./notes.js";
import { createParse, judgeByJsonSchema, type Parsed } from "./parse.js";
import { type Rewrite, rewrite } from "./rewrite.js";

/** A schema in the subset or a target's rules, and the way between its values and the original's. */
export interface Strict<Value = unknown> {
  readonly schema: JsonSchema;
  /** A value of the original schema, as the strict one has it. */
  readonly encode: (value: unknown) => unknown;
  /** An answer in the original shape, not validated. It may throw a `SchemaError`. */
  readonly decode: (answer: unknown) => unknown;
  /** Decodes an answer and validates it against the original. A bad answer never throws. */
  readonly parse: (answer: unknown) => Promise<Parsed<Value>>;
  readonly notes: Note[];
}

/**
 * Rewrites a schema into the subset or for a `target`, or throws a `SchemaError`. It takes drafts 4
 * to 2020-12, OpenAPI's dialect and Standard Schemas, bare or inside a request or a tool definition.
 *
 * @example
 * const { schema, parse } = toStrict(z.object({ note: z.string().optional() }), { target: "openai" });
 * // Send `schema` to the model, and parse its answer.
 * await parse({ note: null }); // { value: {} }
 */
export function toStrict<Value>(
  original: StandardSchema<Value>,
  options?: TargetOptions,
): Strict<Value>;
export function toStrict(original: unknown, options?: TargetOptions): Strict;
export function toStrict(original: unknown, options: TargetOptions = {}): Strict {
  const provider = providerOf(options);
  const given = unwrapSchema(original);
  const schema = isStandardSchema(given) ? inputSchemaOf(given) : given;
  const judge = isStandardSchema(given)
    ? (value: unknown) => validateStandard(given, value)
    : judgeByJsonSchema(schema);

  const notes = new Notes();
  const result = rewriteIfNeeded(schema, provider, notes);
  const parse = createParse((answer) => withinDepth(result.decode(answer)), judge);
  return { ...result, schema: structuredClone(result.schema), notes: notes.list(), parse };
}

/**
 * The rewrite of a bare JSON Schema that was accepted once. It may come from a release that dropped
 * misspellings, and answers to it must still be decoded.
 */
export function rewriteStored(schema: JsonSchema, options: TargetOptions): Rewrite {
  return rewriteIfNeeded(schema, providerOf(options), new Notes({ dropsMisspellings: true }));
}

const unchanged = (value: unknown): unknown => value;

function rewriteIfNeeded(schema: unknown, provider: Provider | undefined, notes: Notes): Rewrite {
  if (!isObject(schema) && schema !== true) {
    throw new SchemaError("not_a_schema", "#", "A schema is a JSON object.");
  }
  if (schema === true || checkSchema(schema, { target: provider?.name }).length > 0) {
    return rewrite(schema, provider, notes);
  }
  for (const { value, path } of nodesOf(schema, "provider")) {
    noteRoundedIntegers(value, path, notes);
  }
  return { schema, encode: unchanged, decode: unchanged };
}
