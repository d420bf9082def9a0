import { getOwn, isObject, keysOfRef, pointerTo } from "@factgate/path/internal";
import { labelCycles } from "../cycles.js";
import { itemsOf, type JsonSchema, keysOf } from "../json.js";
import { deciderOf, KEYWORDS } from "../keywords.js";
import { lengthOf, refusalOf } from "../targets/refusal.js";
import type { Provider } from "../targets/targets.js";
import {
  at,
  atRoot,
  type DocumentRule,
  maxDepth,
  notAnObject,
  rootMustBeObject,
  unresolvedRefs,
} from "./document-rules.js";
import {
  additionalPropertiesFalse,
  type Fault,
  invalidDefs,
  missingItems,
  missingType,
  type NodeRule,
  optionalNamesOf,
  requiredCompleteness,
  undeclaredRequired,
  unlessDecided,
  unsupportedType,
  when,
} from "./node-rules.js";
import type { Node } from "./nodes.js";

/** A provider's rules that look at one node at a time. */
export function nodeRulesOf(provider: Provider): [string, NodeRule][] {
  const allowsOptional = provider.limits.optionalProperties > 0;
  return Object.entries<NodeRule>({
    missing_type: unlessDecided(missingType),
    unsupported_type: unsupportedType,
    unsupported_keyword: ({ value }) => unsupportedKeywords(value, provider),
    unsupported_union: ({ value }) => unsupportedUnion(value, provider),
    additional_properties_false: (node) =>
      provider.allowsOpenObjects ? [] : additionalPropertiesFalse(node),
    required_completeness: allowsOptional ? undeclaredRequired : requiredCompleteness,
    missing_items: (node) => (node.value.prefixItems ? [] : missingItems(node)),
    invalid_defs: invalidDefs,
  });
}

/** A provider's rules that need the whole document. */
export function documentRulesOf(provider: Provider): [string, DocumentRule][] {
  const { name, limits } = provider;
  const atMost =
    (limit: number, what: string, count: (schema: JsonSchema) => number): DocumentRule =>
    (_root, nodes) => {
      const total = nodes.reduce((sum, { value }) => sum + (isObject(value) ? count(value) : 0), 0);
      return atRoot(total > limit, `${name} takes at most ${limit} ${what}. There are ${total}.`);
    };
  return Object.entries<DocumentRule>({
    root_must_be_object: rootMustBeObject,
    not_an_object: notAnObject,
    unsupported_ref: (root, nodes) =>
      unresolvedRefs(root, nodes, "#").concat(refusedRecursion(nodes, provider)),
    max_depth: maxDepth(limits.depth),
    max_properties: atMost(limits.properties, "properties", (one) => keysOf(one.properties).length),
    // Where none is allowed, each is reported in its place.
    max_optional_properties: atMost(
      limits.optionalProperties || Infinity,
      "optional properties",
      (one) => optionalNamesOf(one).length,
    ),
    max_unions: atMost(limits.unions, "unions", (one) => Number(isUnion(one))),
    max_enum_values: atMost(limits.enumValues, "enum values", (one) => itemsOf(one.enum).length),
    max_string_length: atMost(limits.characters, "characters of names and values", charactersOf),
  });
}

const isUnion = ({ anyOf, type }: JsonSchema) => anyOf !== undefined || Array.isArray(type);

function charactersOf(schema: JsonSchema): number {
  const names = [...keysOf(schema.properties), ...keysOf(schema.$defs)];
  return lengthOf([...names, ...itemsOf(schema.enum), schema.const]);
}

function unsupportedKeywords(schema: JsonSchema, provider: Provider): Fault[] {
  const isReference = deciderOf(schema) === "$ref";
  return Object.entries(schema).flatMap(([keyword, value]) => {
    if (value === undefined) return [];
    const message = keywordFault(keyword, value, isReference, provider);
    return message === undefined ? [] : [{ message, keys: [keyword] }];
  });
}

function keywordFault(keyword: string, value: unknown, isBesideRef: boolean, provider: Provider) {
  if (isBesideRef && keyword !== "$ref" && !provider.besideRef.includes(keyword)) {
    return `${provider.name} does not take ${JSON.stringify(keyword)} beside $ref.`;
  }
  const expected = provider.keywords.includes(keyword) ? KEYWORDS.get(keyword) : undefined;
  if (expected && !expected.holds(value)) return `${keyword} must be ${expected.wanted}.`;
  return refusalOf(keyword, value, provider);
}

function unsupportedUnion(schema: JsonSchema, provider: Provider): Fault[] {
  const { name, notBesideAnyOf, notInTypeLists } = provider;
  const beside = notBesideAnyOf.filter((keyword) => schema.anyOf && schema[keyword] !== undefined);
  const listed = notInTypeLists.filter((type) => itemsOf(schema.type).includes(type));
  const hasEnumBesideList = schema.enum !== undefined && Array.isArray(schema.type);
  return [
    ...when(
      hasEnumBesideList && !provider.allowsEnumBesideTypeList,
      `${name} does not take enum beside a list of types. Write anyOf.`,
      "enum",
    ),
    ...beside.map((keyword) => ({
      message: `${name} does not take ${keyword} beside anyOf. Put it in each branch.`,
      keys: [keyword],
    })),
    ...listed.map((type) => ({
      message: `${name} does not take ${type} in a list of types. Write anyOf.`,
      keys: ["type"],
    })),
  ];
}

function refusedRecursion(nodes: readonly Node[], { name, recursion }: Provider) {
  if (recursion === "any") return [];
  const edges = new Map(nodes.map(({ path }): [string, string[]] => [path, []]));
  const targets = new Map<Node, string>();
  for (const node of nodes) {
    const isExempt = node.isOptional && recursion === "through_optional";
    if (node.holder !== undefined && !isExempt) edges.get(node.holder)?.push(node.path);
    const keys = keysOfRef(getOwn(node.value, "$ref"));
    if (keys) targets.set(node, pointerTo("#", ...keys));
  }
  for (const [{ path }, target] of targets) edges.get(path)?.push(target);

  const labels = labelCycles(edges);
  const looping = [...targets].filter(([{ path }, to]) => labels.get(path) === labels.get(to));
  const allowed = recursion === "none" ? "no recursion" : "recursion only in optional properties";
  return at(
    looping.map(([node]) => node),
    `${name} takes ${allowed}.`,
  );
}
