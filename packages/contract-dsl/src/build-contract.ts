import type {
  CompactTable,
  Contract,
  Dynamic,
  Include,
  List,
  ListRule,
  Shape,
} from "@factgate/projection";
import type {
  WrittenCompact,
  WrittenContract,
  WrittenDynamic,
  WrittenInclude,
  WrittenRule,
  WrittenShape,
} from "./contract-schema.js";
import { createNamer, type Namer } from "./fact-names.js";
import { toRenderTable } from "./render-table.js";

/** Turns checked front matter into a `Contract`, settling every key and label. */
export function buildContract(written: WrittenContract, name: string): Contract {
  const outputs = groupByOutput(written.lists ?? []);
  const namer = createNamer([...spelledKeys(written), ...outputs.keys()]);
  const contract: Contract = {
    name,
    title: written.title,
    description: written.description,
    schema: written.schema,
    schemaPrefixes: [written.schema_prefixes ?? []].flat(),
    match: written.match,
    ...buildShape(written, namer),
    lists: [...outputs].map(([output, rules]) => buildList(output, rules, namer)),
    summary: written.summary?.template,
  };
  // A contract is the same after being stored, so it has no key that is undefined.
  return JSON.parse(JSON.stringify(contract));
}

function groupByOutput(rules: readonly WrittenRule[]): Map<string, WrittenRule[]> {
  const groups = new Map<string, WrittenRule[]>();
  for (const rule of rules) {
    const group = groups.get(rule.output) ?? [];
    group.push(rule);
    groups.set(rule.output, group);
  }
  return groups;
}

function spelledKeys({ include = [], dynamic }: WrittenShape): string[] {
  return [...include, dynamic].flatMap((field) => field?.as ?? []);
}

function buildList(output: string, rules: readonly WrittenRule[], namer: Namer): List {
  const label = rules.find((rule) => rule.label !== undefined)?.label;
  return { ...namer({ source: "$", as: output, label }), rules: rules.map(buildRule) };
}

function buildRule(rule: WrittenRule): ListRule {
  return {
    path: rule.path,
    where: rule.where ?? [],
    maxItems: rule.max_items,
    required: rule.required,
    ...buildShape(rule, createNamer(spelledKeys(rule))),
  };
}

function buildShape({ include = [], dynamic }: WrittenShape, namer: Namer): Shape {
  return {
    include: include.map((field) => buildInclude(field, namer)),
    dynamic: dynamic && buildDynamic(dynamic, namer),
  };
}

function buildInclude(field: WrittenInclude, namer: Namer): Include {
  return {
    ...namer(field),
    source: field.source,
    required: field.required,
    type: field.type,
    render: field.render && toRenderTable(field.render),
    compact: field.compact && buildCompact(field.compact),
  };
}

function buildDynamic(field: WrittenDynamic, namer: Namer): Dynamic {
  return {
    ...namer(field),
    source: field.source,
    required: field.required,
    exclude: field.exclude ?? [],
    compact: buildCompact(field.compact ?? {}),
  };
}

function buildCompact(table: WrittenCompact): CompactTable {
  return {
    dropKeys: table.drop_keys,
    dropKeyFragments: table.drop_key_fragments,
    maxStringLength: table.max_string_length,
    maxListItems: table.max_list_items,
    maxObjectItems: table.max_object_items,
    maxDepth: table.max_depth,
    maxTotalLength: table.max_total_length,
    mask: table.mask,
  };
}
