import type {
  CompactTable,
  Contract,
  Include,
  List,
  ListRule,
  Named,
  ParseRule,
  Shape,
  SortKey,
} from "@factgate/projection";
import { buildArguments } from "./arguments-schema.js";
import type { WrittenContract, WrittenRule, WrittenShape } from "./contract-schema.js";
import { createNamer, type Namer } from "./fact-names.js";
import type { WrittenCompact, WrittenDynamic, WrittenInclude } from "./field-schema.js";
import { toRenderTable } from "./render-table.js";

/** Turns checked front matter into a `Contract`, settling every key and label. */
export function buildContract(written: WrittenContract, name: string): Contract {
  const { text } = written;
  const shape = buildShape(written, createNamer(spelledKeys(written)));
  const contract: Contract = {
    name,
    title: written.title,
    description: written.description,
    schema: written.schema,
    schemaPrefixes: [written.schema_prefixes ?? []].flat(),
    match: written.match,
    variantOf: written.variant_of,
    matchArguments: written.match_arguments,
    parse: buildParse(written.parse),
    text: text ? buildCompact(text === true ? {} : text) : undefined,
    mask: written.mask || undefined,
    more: written.more || undefined,
    ...shape,
    lists: shape.lists ?? [],
    summary: written.summary?.template,
    arguments: written.arguments && buildArguments(written.arguments),
  };
  // A contract is the same after being stored, so it has no key that is undefined.
  return JSON.parse(JSON.stringify(contract));
}

function buildParse(parse: WrittenContract["parse"]): ParseRule[] | undefined {
  if (typeof parse === "string") return [{ path: "$", form: parse }];
  return parse && Array.from(parse, ([path, form]) => ({ path, form }));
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

function spelledKeys({
  include = [],
  dynamic,
  lists = [],
  key_as,
}: Partial<WrittenRule>): string[] {
  const fields = [...include, dynamic].flatMap((field) => field?.as ?? []);
  return [...fields, ...lists.map(({ output }) => output), ...(key_as ? [key_as] : [])];
}

function buildList(output: string, rules: readonly WrittenRule[], namer: Namer): List {
  const label = rules.find((rule) => rule.label !== undefined)?.label;
  return { ...namer({ source: "$", as: output, label }), rules: rules.map(buildRule) };
}

function buildRule(rule: WrittenRule): ListRule {
  const namer = createNamer(spelledKeys(rule));
  const sort = [rule.sort ?? []].flat().map(buildSortKey);
  const keyAs = rule.key_as === undefined ? undefined : namer({ source: "$", as: rule.key_as });
  return {
    path: rule.path,
    where: rule.where ?? [],
    keyAs,
    sort: sort.length > 0 ? sort : undefined,
    maxItems: rule.max_items,
    keep: rule.keep,
    required: rule.required,
    ...buildShape(rule, namer, keyAs),
  };
}

function buildSortKey(written: string): SortKey {
  return { key: written.replace(/^-/, ""), isDescending: written.startsWith("-") };
}

function buildShape(
  { include = [], dynamic, lists }: WrittenShape,
  namer: Namer,
  keyAs?: Named,
): Shape {
  const named = include.map((field) => ({ field, names: namer(field) }));
  const keys = [keyAs?.key, ...named.map(({ names }) => names.key)];
  const fields = named.map(({ field, names }) => buildInclude(field, names, keys));
  return {
    include: dynamic ? [...fields, buildDynamic(dynamic, namer)] : fields,
    lists:
      lists &&
      Array.from(groupByOutput(lists), ([output, rules]) => buildList(output, rules, namer)),
  };
}

/** `keys` are those of the facts beside it. */
function buildInclude(field: WrittenInclude, names: Named, keys: readonly unknown[]): Include {
  const { show_as: showAs, hide } = field;
  return {
    ...names,
    source: field.source,
    required: field.required,
    type: field.type,
    render: field.render && toRenderTable(field.render),
    showAs:
      typeof showAs === "object"
        ? { minorUnits: showAs.minor_units, isFact: keys.includes(showAs.minor_units) }
        : showAs,
    hide: hide === true ? names.key.toLowerCase() : hide || undefined,
    compact: field.compact && buildCompact(field.compact),
  };
}

function buildDynamic(field: WrittenDynamic, namer: Namer): Include {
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
    keep: table.keep,
  };
}
