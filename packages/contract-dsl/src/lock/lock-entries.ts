import { createHash } from "node:crypto";
import { type Path, parsePath } from "@factgate/path";
import { parseRowPath } from "@factgate/path/internal";
import type { CompactTable, Contract, Include, Named } from "@factgate/projection";
import {
  type PlacedRule,
  pathFromStarts,
  rulesOf,
  totalledFacts,
} from "@factgate/projection/internal";
import type { Entry } from "./entry.js";
import { argumentEntries } from "./lock-arguments.js";
import { printConditions, printLockPath, printRowPath, quote, sorted } from "./lock-text.js";

/** The terms that a fact gets from the contract as a whole. */
type SharedTerms = (fact: Named) => string[];

export const PARSE_SUBJECT = "data that it reads from text";
const MORE = "readable past its limits";

/** All that decides which values pass, and nothing else. Equal entries mean equal exposure. */
export function entriesOf(contract: Contract): Entry[] {
  const sharedTerms = sharedTermsOf(contract);
  return [
    ...coverageEntries(contract),
    ...textEntries(contract),
    ...contract.include.map((field): Entry => [...entryOf(field, []), ...sharedTerms(field)]),
    ...rowEntries(rulesOf(contract), sharedTerms),
    ...argumentEntries(contract),
  ];
}

function coverageEntries(contract: Contract): Entry[] {
  const { schema, schemaPrefixes, match, matchArguments, variantOf } = contract;
  const entries = schemaPrefixes.map(
    (prefix): Entry => [`replies whose schema starts with ${quote(prefix)}`],
  );
  if (schema !== undefined) entries.push([`replies with the schema ${quote(schema)}`]);
  if (variantOf !== undefined) {
    entries.push([
      `replies with the schema ${quote(variantOf)}`,
      ...(match ? [`that match ${printConditions(match)}`] : []),
      ...(matchArguments ? [`to calls that match ${printConditions(matchArguments)}`] : []),
    ]);
  } else if (match) {
    entries.push([`replies that match ${printConditions(match)}`]);
  }
  return entries;
}

function textEntries(contract: Contract): Entry[] {
  const { parse = [], text, more } = contract;
  const steps = parse.map(({ path, form }) => `${printLockPath(parsePath(path))} as ${form}`);
  const entries: Entry[] = steps.length > 0 ? [[PARSE_SUBJECT, steps.join(", then ")]] : [];
  if (!text) return entries;
  const isAlone = contract.include.length + contract.lists.length === 0;
  const terms = [...compactionTerms({ ...text, mask: true }).slice(1), ...(more ? [MORE] : [])];
  return [
    ...entries,
    ["text of a reply", isAlone ? "whatever it holds" : "if one short line", ...terms],
  ];
}

function sharedTermsOf(contract: Contract): SharedTerms {
  const totals = totalledFacts(contract);
  return (fact) => [
    ...(contract.mask ? ["masked by the contract"] : []),
    ...(contract.more ? [MORE] : []),
    ...sorted(totals.filter((one) => one.fact === fact).map(({ total }) => `totalled as ${total}`)),
  ];
}

function rowEntries(rules: readonly PlacedRule[], sharedTerms: SharedTerms): Entry[] {
  const described = rules.map((placed) => {
    const { rule, starts, outer } = placed;
    const terms = [...outer, placed].flatMap(rowTerms);
    const keys: Entry[] = rule.keyAs
      ? [[`keys of ${printLockPath(starts[0] ?? [])}`, ...sharedTerms(rule.keyAs)]]
      : [];
    const own = rule.include.map(
      (field): Entry => [...entryOf(field, starts), ...sharedTerms(field)],
    );
    const entries = [...keys, ...own].map((entry): Entry => [...entry, ...terms]);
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

const KEPT_ROWS = { first: "the first", last: "the last", ends: "the outermost" };

function rowTerms({ rule, starts }: PlacedRule): string[] {
  const { where, sort, maxItems, keep = "first" } = rule;
  const order = sort?.map(({ key, isDescending }) => {
    const field = rule.include.find((one) => one.key === key);
    const by = field ? sourcesOf(field, starts).map(printLockPath).join(" or ") : "key";
    return `${by} ${isDescending ? "descending" : "ascending"}`;
  });
  const limit = maxItems === undefined ? [] : [`in ${KEPT_ROWS[keep]} ${maxItems} rows`];
  return [
    `for each of ${printLockPath(starts[0] ?? [])}`,
    ...(where.length > 0 ? [`where ${printConditions(where)}`] : []),
    ...(order ? [`sorted by ${order.join(", then ")}`] : []),
    ...(maxItems === undefined && keep !== "first" ? [`keep ${keep}`] : limit),
  ];
}

function sourcesOf({ source }: Include, starts: readonly Path[]): Path[] {
  return [source].flat().map((text) => pathFromStarts(text, starts));
}

function entryOf(field: Include, starts: readonly Path[]): Entry {
  const sources = [field.source].flat();
  const paths = sourcesOf(field, starts);
  const excluded = (field.exclude ?? []).flatMap((inside) =>
    paths.map((path) => `without ${printLockPath([...path, ...parsePath(inside)])}`),
  );
  return [
    `field ${paths.map(printLockPath).join(" or ")}`,
    ...(Array.isArray(field.source) ? ["unless null"] : []),
    ...(sources.some((source) => parseRowPath(source).up > 0)
      ? [`read as ${sources.map(printRowPath).join(" or ")}`]
      : []),
    ...("type" in field ? [`of type ${field.type}`] : []),
    ...("hide" in field ? [`hidden as ${field.hide}`] : []),
    ...compactionTerms(field.compact),
    ...sorted(excluded),
  ];
}

function compactionTerms(compact: CompactTable | undefined): string[] {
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
