import { getOwn, isObject, keysOfRef, valueAt } from "@factgate/path/internal";
import { labelCycles } from "../cycles.js";
import { entriesOf, itemsOf, type JsonSchema } from "../json.js";
import { deciderOf, isUsable, KEYWORDS } from "../keywords.js";
import { MEDIA_REF, MEDIA_SCHEMA } from "../media.js";
import { compilePattern } from "../pattern.js";
import { isStandardSchema } from "../standard/standard-schema.js";
import { SchemaError } from "../violation.js";

/** A schema without what misleads TypeBox. Its `$ref`s are plain names in {@link Normalized.definitions}. */
export type Plain = boolean | PlainObject;

export interface PlainObject {
  [keyword: string]: unknown;
  $ref?: string;
  /** No branch is itself a union. */
  anyOf?: Plain[];
  properties?: Record<string, Plain>;
  required?: string[];
  additionalProperties?: Plain;
  items?: Plain;
}

export interface Normalized {
  readonly schema: Plain;
  readonly definitions: Record<string, Plain>;
  readonly nodeCount: number;
  readonly isRecursive: boolean;
  /** Whether it names a property that every object inherits, such as `toString`. */
  readonly namesInherited: boolean;
}

interface Walk {
  readonly root: unknown;
  /** The targets of references, which grow while they are walked. */
  readonly names: Map<unknown, string>;
  /** The references met in the definition at hand. */
  uses: string[];
  nodeCount: number;
  namesInherited: boolean;
}

const MAX_DEPTH = 256;
const words = (text: string): Set<string> => new Set(text.split(" "));
const ANNOTATIONS = words("title description default examples $schema $id $defs");
const OTHER_ASSERTIONS = words(
  "uniqueItems minProperties maxProperties minContains maxContains dependentRequired",
);
const HOLDS_SCHEMAS = words(
  "additionalProperties items additionalItems prefixItems allOf oneOf not if then else contains propertyNames",
);
const HOLDS_NAMED_SCHEMAS = words("properties patternProperties dependentSchemas");

export function normalize(root: unknown): Normalized {
  // Read as a JSON Schema, it would allow anything.
  if (isStandardSchema(root)) {
    const message = "This is not a JSON Schema. Convert it first, as with z.toJSONSchema.";
    throw new SchemaError("not_a_schema", "#", message);
  }
  const walk: Walk = { root, names: new Map(), uses: [], nodeCount: 0, namesInherited: false };
  const schema = toPlain(root, 0, walk);
  const definitions: Record<string, Plain> = {};
  const edges = new Map<string, string[]>();
  for (const [target, name] of walk.names) {
    walk.uses = [];
    definitions[name] = toPlain(target, 0, walk);
    edges.set(name, walk.uses);
  }
  const labels = labelCycles(edges);
  const isRecursive = [...edges].some(([from, targets]) =>
    targets.some((to) => labels.get(from) === labels.get(to)),
  );
  return { ...walk, schema, definitions, isRecursive };
}

function toPlain(node: unknown, depth: number, walk: Walk): Plain {
  walk.nodeCount++;
  if (depth > MAX_DEPTH) {
    throw new SchemaError("too_large", "#", `The schema is over ${MAX_DEPTH} levels deep.`);
  }
  if (!isObject(node)) return node !== false;
  if (!deciderOf(node)) return plainKeywords(node, depth, walk);

  const anyOf = branchesOf(node, walk.root).map(({ branch, isShared }) =>
    isShared ? referenceTo(branch, walk) : toPlain(branch, depth + 1, walk),
  );
  if (anyOf.length > 1) return { anyOf };
  if (anyOf[0] !== undefined) return anyOf[0];
  throw new SchemaError("unsupported_ref", "#", "A $ref or anyOf never reaches a schema.");
}

/** Where a node's references and unions end, so that no chain of them costs stack later. */
function branchesOf(node: JsonSchema, root: unknown): { branch: unknown; isShared: boolean }[] {
  const reached = new Map<unknown, boolean>([[node, false]]);
  const branches = [];
  for (const [branch, isShared] of reached) {
    if (!isObject(branch) || !deciderOf(branch)) branches.push({ branch, isShared });
    else if (branch.$ref !== undefined) reached.set(resolve(branch.$ref, root), true);
    else for (const inner of itemsOf(branch.anyOf)) reached.set(inner, isShared);
  }
  return branches;
}

function resolve(ref: unknown, root: unknown): unknown {
  if (ref === MEDIA_REF) return MEDIA_SCHEMA;
  const keys = keysOfRef(ref);
  const target = keys && valueAt(root, keys);
  if (target !== undefined) return target;
  throw new SchemaError("unsupported_ref", "#", "A $ref points at nothing in this schema.");
}

function referenceTo(target: unknown, walk: Walk): Plain {
  const name = walk.names.get(target) ?? `d${walk.names.size}`;
  walk.names.set(target, name);
  walk.uses.push(name);
  walk.nodeCount++;
  return { $ref: name };
}

function plainKeywords(node: JsonSchema, depth: number, walk: Walk): Plain {
  const inner = (child: unknown) => toPlain(child, depth + 1, walk);
  const plain: PlainObject = {};
  for (const [keyword, value] of Object.entries(node)) {
    if (isEnforced(keyword, value, node)) plain[keyword] = plainValue(keyword, value, inner);
  }
  if (plain.required) plain.required = [...new Set(plain.required)];
  const names = Object.keys(plain.properties ?? {}).concat(plain.required ?? []);
  walk.namesInherited ||= names.some((name) => name in Object.prototype);
  return plain;
}

function plainValue(keyword: string, value: unknown, inner: (child: unknown) => Plain): unknown {
  if (HOLDS_SCHEMAS.has(keyword)) return Array.isArray(value) ? value.map(inner) : inner(value);
  if (keyword === "pattern") return compilePattern(value);
  if (!HOLDS_NAMED_SCHEMAS.has(keyword)) return value;
  return Object.fromEntries(entriesOf(value).map(([name, one]) => [name, inner(one)]));
}

function isEnforced(keyword: string, value: unknown, node: JsonSchema): boolean {
  if (value === undefined || ANNOTATIONS.has(keyword)) return false;
  if (keyword === "enum") return Array.isArray(value);
  if (keyword === "additionalProperties") {
    return [getOwn(node, "type") ?? "object"].flat().includes("object");
  }
  if (KEYWORDS.has(keyword)) return isUsable(keyword, value);
  return [OTHER_ASSERTIONS, HOLDS_SCHEMAS, HOLDS_NAMED_SCHEMAS].some((set) => set.has(keyword));
}
