import { createHash } from "node:crypto";
import { type Condition, type Path, parsePath, type Test } from "@factgate/path";
import { appendStep, parseRowPath, rowsAt } from "@factgate/path/internal";
import type { Contract, ListRule } from "@factgate/projection";
import { type Field, fieldsOf, pathFromRoot } from "@factgate/projection/internal";

/** Something that a contract lets through or applies to, and then the terms on which it does. */
export type Entry = readonly [subject: string, ...terms: string[]];

const quote = JSON.stringify;
const sorted = (texts: readonly string[]): string[] => [...new Set(texts)].sort();

/** All that decides which values pass, and nothing else. Equal entries mean equal exposure. */
export function entriesOf(contract: Contract): Entry[] {
  const { schema, schemaPrefixes, match } = contract;
  return [
    ...(schema === undefined ? [] : [[`replies with the schema ${quote(schema)}`] as const]),
    ...schemaPrefixes.map((prefix): Entry => [`replies whose schema starts with ${quote(prefix)}`]),
    ...(match ? [[`replies that match ${printConditions(match)}`] as const] : []),
    ...fieldsOf(contract).map((field) => entryOf(field)),
    ...rowEntries(contract.lists.flatMap(({ rules }) => rules)),
  ];
}

function rowEntries(rules: readonly ListRule[]): Entry[] {
  const described = rules.map((rule) => {
    const terms = rowTerms(rule);
    const entries = fieldsOf(rule).map((field): Entry => [...entryOf(field, rule.path), ...terms]);
    const fields = sorted(entries.map((entry) => quote(entry))).join();
    return { entries, rows: quote(terms), fields };
  });
  return described.flatMap(({ entries, rows, fields }) => {
    // Whether a row is empty depends on all its fields, and decides what `max_items` and `^` give.
    // So where two rules read the same rows, the lock must say which fields belong together.
    const hasTwin = described.some((other) => other.rows === rows && other.fields !== fields);
    if (!hasTwin) return entries;
    const group = createHash("sha256").update(fields).digest("hex").slice(0, 8);
    return entries.map((entry): Entry => [...entry, `in the group ${group}`]);
  });
}

function rowTerms({ path, where, maxItems }: ListRule): string[] {
  return [
    `for each of ${printPath(rowsAt(parsePath(path)))}`,
    ...(where.length > 0 ? [`where ${printConditions(where)}`] : []),
    ...(maxItems === undefined ? [] : [`in the first ${maxItems} rows`]),
  ];
}

function entryOf(field: Field, list?: string): Entry {
  const sources = [field.source].flat();
  const paths = sources.map((source) => pathFromRoot(source, list));
  const excluded = ("exclude" in field ? field.exclude : []).flatMap((inside) =>
    paths.map((path) => `without ${printPath([...path, ...parsePath(inside)])}`),
  );
  return [
    `field ${paths.map(printPath).join(" or ")}`,
    ...(Array.isArray(field.source) ? ["unless null"] : []),
    ...(sources.some((source) => parseRowPath(source).up > 0)
      ? [`read as ${sources.map(printRowPath).join(" or ")}`]
      : []),
    ...("type" in field ? [`of type ${field.type}`] : []),
    ...compactionTerms(field),
    ...sorted(excluded),
  ];
}

function compactionTerms({ compact }: Field): string[] {
  if (!compact) return [];
  const { mask, dropKeys = [], dropKeyFragments = [], ...limits } = compact;
  const asWritten = (name: string) =>
    name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  return [
    "open",
    ...(mask ? ["masked"] : []),
    ...sorted(dropKeys.map((key) => `filtered of the key ${quote(key)}`)),
    ...sorted(dropKeyFragments.map((fragment) => `filtered of keys with ${quote(fragment)}`)),
    ...sorted(Object.entries(limits).map(([name, limit]) => `${asWritten(name)} ${limit}`)),
  ];
}

function printConditions(conditions: readonly Condition[]): string {
  const tests = conditions.flatMap(
    ({ path, test }) =>
      `${printRowPath(test.some ? path.replace(/(?<=.)\[\]$/, "") : path)} ${printTest(test)}`,
  );
  return `{ ${sorted(tests).join("; ")} }`;
}

function printTest({ some, in: options, ...others }: Test): string {
  const operators = Object.entries(others).map(([name, operand]) => `${name} ${quote(operand)}`);
  if (options?.length === 1) operators.push(`eq ${quote(options[0])}`);
  else if (options)
    operators.push(`in [${sorted(options.map((option) => quote(option))).join(", ")}]`);
  if (some) operators.push(`some ${printConditions(some)}`);
  return sorted(operators).join(" and ");
}

function printRowPath(text: string): string {
  const { up, path } = parseRowPath(text);
  return "^.".repeat(up) + printPath(path);
}

/** A key that could be taken for the lock's own words or signs is quoted. */
function printPath(path: Path): string {
  return path.reduce((printed, step) => {
    if (step.kind !== "key" || !/[\s;{}]/.test(step.key)) return appendStep(printed, step);
    return `${printed === "$" ? "" : printed}[${quote(step.key)}]`;
  }, "$");
}
