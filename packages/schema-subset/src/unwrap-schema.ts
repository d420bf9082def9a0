import { getOwn, isObject, pointerTo, valueAt } from "@factgate/path/internal";
import { isSurelySchema, mayBeSchema } from "./is-schema.js";
import { SchemaError } from "./violation.js";

/** Keys that hold a schema, in the providers' requests and tool definitions. */
const HOLDERS = [
  ...["schema", "parameters", "input_schema", "inputSchema"],
  ...["parametersJsonSchema", "parameters_json_schema"],
  ...["responseJsonSchema", "response_json_schema", "responseSchema", "response_schema"],
];
/** Keys that lead toward a holder. */
const ENVELOPES = [
  ...["output_schema", "response_format", "json_schema", "function", "text", "format"],
  ...["output_config", "output_format", "generationConfig", "generation_config", "config"],
];
const TOOL_LISTS = ["tools", "functions", "functionDeclarations", "function_declarations"];
const MAX_LEVELS = 5;

const NO_SCHEMA = "This holds no schema. Give a JSON Schema, or a request or a tool that has one.";
const JSON_MODE = "This asks for json_object, which has no schema. Give a JSON Schema.";
const SEVERAL_TOOLS = "This holds several tools. Give one.";

/** The keys that lead to a schema, or why there is none. */
type Search = { keys: string[] } | { cause: string };

/**
 * The schema inside a request or a tool definition. A schema is given back whole, even with a stray
 * `parameters` keyword. An object that holds none throws a `SchemaError` with the cause.
 */
export function unwrapSchema(document: unknown): unknown {
  const found = searchDocument(document);
  if ("cause" in found) throw new SchemaError("not_a_schema", "#", found.cause);
  return valueAt(document, found.keys);
}

/** The JSON Pointer to what {@link unwrapSchema} gives, which is `#` for a bare schema. */
export function pointerToSchema(document: unknown): string {
  const found = searchDocument(document);
  return pointerTo("#", ...("keys" in found ? found.keys : []));
}

/** Why {@link unwrapSchema} would throw, if it would. */
export function whyNoSchemaIn(document: unknown): string | undefined {
  const found = searchDocument(document);
  return "cause" in found ? found.cause : undefined;
}

function searchDocument(document: unknown): Search {
  if (Array.isArray(document)) return searchList(document);
  if (!isObject(document)) return { keys: [] };
  const found = search(document, []);
  const isBare = "cause" in found && found.cause === NO_SCHEMA && mayBeSchema(document);
  return isBare ? { keys: [] } : found;
}

/** A list may be a request's `tools` on their own. Any other is left for the check to refuse. */
function searchList(list: unknown[]): Search {
  const hasTool = list.some((item) => !isSurelySchema(item) && holdsSchemas(item));
  return hasTool ? searchTools(list, []) : { keys: [] };
}

function holdsSchemas(value: unknown): boolean {
  const found = search(value, []);
  return "keys" in found || found.cause === SEVERAL_TOOLS;
}

/** The schema of a request's output comes before that of its tool. */
function search(value: unknown, keys: string[]): Search {
  if (isSurelySchema(value)) return { keys };
  if (!isObject(value) || keys.length > MAX_LEVELS) return { cause: NO_SCHEMA };
  if (value.type === "json_object") return { cause: JSON_MODE };

  const holder = HOLDERS.find((key) => isSurelySchema(value[key]) || mayBeSchema(value[key]));
  if (holder) return { keys: [...keys, holder] };
  const results = [
    ...ENVELOPES.map((key) => search(getOwn(value, key), [...keys, key])),
    ...TOOL_LISTS.map((key) => searchTools(getOwn(value, key), [...keys, key])),
  ];
  const telling = results.filter((result) => "keys" in result || result.cause !== NO_SCHEMA);
  return telling.find((result) => "keys" in result) ?? telling[0] ?? { cause: NO_SCHEMA };
}

/** Among several tools there is no telling which is meant. */
function searchTools(tools: unknown, keys: string[]): Search {
  if (!Array.isArray(tools)) return { cause: NO_SCHEMA };
  return tools.length > 1 ? { cause: SEVERAL_TOOLS } : search(tools[0], [...keys, "0"]);
}
