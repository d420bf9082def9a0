import { getOwn, isObject, pointerTo, type Violation, valueAt } from "@factgate/path/internal";
import {
  compileSchema,
  draft04,
  draft06,
  draft07,
  draft2019,
  draft2020,
  extendDraft,
  type JsonError,
  type Keyword,
  type SchemaNode,
} from "json-schema-library";
import { isDeeperThan } from "../json.js";
import { depthViolation, MAX_VALUE_DEPTH } from "../value-depth.js";
import { MAX_VIOLATIONS, SchemaError } from "../violation.js";
import type { Validator } from "./compile-validator.js";
import { withTargetsDefined } from "./define-targets.js";
import { hasFormat } from "./formats.js";
import { messageFor, missingProperty, UNDECLARED_PROPERTY } from "./messages.js";
import { standardForm } from "./standard-form.js";
import { insideUnions, tracedUnions } from "./union-faults.js";

/** The formats of `compileValidator`, so that an answer is not held to two opinions of them. */
const format: Keyword = {
  id: "format",
  keyword: "format",
  addValidate: ({ schema }) => typeof schema.format === "string",
  validate: ({ node, data, pointer }) => {
    const { schema } = node;
    if (hasFormat(data, schema.format)) return undefined;
    return node.createError("format-error", { pointer, schema, value: data });
  },
};

const NOT_APPLICABLE: Violation = {
  path: "#",
  rule: "validation_failed",
  message: "The schema could not be applied to this value. Check its references.",
};

const DRAFTS = [draft04, draft06, draft07, draft2019, draft2020];

/** The library's codes that are not a keyword's name in another spelling. */
const KEYWORD_OF = new Map([
  ["required-property-error", "required"],
  ["no-additional-properties-error", "additionalProperties"],
  ["invalid-data-error", "not"],
  ["invalid-property-name-error", "propertyNames"],
  ["missing-dependency-error", "dependentRequired"],
  ["multiple-one-of-error", "oneOf"],
  ["min-length-one-error", "minLength"],
  ["min-items-one-error", "minItems"],
  ["contains-any-error", "contains"],
  ["contains-min-error", "minContains"],
  ["contains-max-error", "maxContains"],
  ["unevaluated-property-error", "unevaluatedProperties"],
]);

/**
 * Compiles any JSON Schema in full, under its own draft. No `$ref` is fetched, and unknown formats
 * and keywords are annotations. It is slower than `compileValidator`.
 */
export function compileFullValidator(schema: unknown): Validator {
  if (isDeeperThan(schema, 2 * MAX_VALUE_DEPTH)) {
    throw new SchemaError("too_large", "#", "The schema is nested too deeply.");
  }
  const root = compile(schema);

  return (value) => {
    const tooDeep = depthViolation(value);
    if (tooDeep) return [tooDeep];
    try {
      const errors = root.validate(value).errors.slice(0, MAX_VIOLATIONS).flatMap(insideUnions);
      const all = errors.slice(0, MAX_VIOLATIONS).map((error) => toViolation(error, value));
      return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
    } catch {
      // References that lead in a circle, or a keyword with a value that it cannot have.
      return [NOT_APPLICABLE];
    }
  };
}

function compile(schema: unknown): SchemaNode {
  const draft = draftOf(schema);
  const plain = standardForm(withTargetsDefined(schema), draft === draft04);
  const keywords = [format, ...tracedUnions(draft)];
  const drafts = [extendDraft(draft, { keywords, errors: { "format-error": "format" } })];
  try {
    return compileSchema(isObject(plain) ? plain : plain !== false, { drafts });
  } catch {
    const message =
      "A keyword has a value that cannot be used, such as a pattern of another language.";
    throw new SchemaError("not_a_schema", "#", message);
  }
}

/** Without a `$schema`, a list under `items` tells an older draft from the newest. */
function draftOf(schema: unknown) {
  const named = String(getOwn(schema, "$schema"));
  const draft = DRAFTS.find(({ $schemaRegEx }) => new RegExp($schemaRegEx).test(named));
  return draft ?? (JSON.stringify(schema).includes('"items":[') ? draft2019 : draft2020);
}

/** The library's own messages repeat the value. */
function toViolation({ code, data }: JsonError, value: unknown): Violation {
  if (typeof code !== "string" || code === "ref-error") return NOT_APPLICABLE;
  const path = escapedPointer(data.pointer, value);
  const rule = KEYWORD_OF.get(code) ?? camelCase(code.replace(/-error$/, ""));
  if (rule === "required") return { path, rule, message: missingProperty(data.key) };
  if (rule === "additionalProperties") return { path, rule, message: UNDECLARED_PROPERTY };
  return { path, rule, message: messageFor(rule, getOwn(data.schema, rule)) };
}

function camelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** The library joins keys as they are, so only the value tells where one that has a `/` ends. */
function escapedPointer(pointer: string, value: unknown): string {
  const keys: string[] = [];
  let node = value;
  let parts: string[] = [];
  for (const part of pointer.split("/").slice(1)) {
    parts.push(part);
    const key = parts.join("/");
    const child = valueAt(node, [key]);
    if (child === undefined) continue;
    keys.push(key);
    node = child;
    parts = [];
  }
  return pointerTo("#", ...keys, ...parts);
}
