import { keptItems, MARKS, splitRoom } from "@factgate/compact/internal";
import { isNumeric, type Row } from "@factgate/path/internal";
import { concealEntries } from "./conceal-entries.js";
import type { Entry, ListEntry } from "./entry.js";
import { type Pass, sidePass } from "./pass.js";
import { pickItems } from "./pick-items.js";
import type { ListPlan, RulePlan, ShapePlan } from "./plan.js";
import { readNumbers, type Spelled } from "./read-numbers.js";
import { compareSortValues, sortValuesOf } from "./sort-order.js";
import { namesCurrency } from "./stated-currency.js";
import { findField, takeField } from "./take-field.js";

interface TakenRows {
  readonly plan: RulePlan;
  readonly rows: Entry[][];
  /** Every item that gives a row, in order, with those past `max_items`. */
  readonly items: readonly Row[];
}

/** The facts of the root or of one row. */
export function takeShape(
  { fields, lists }: ShapePlan,
  row: Row,
  pass: Pass,
): { entries: Entry[]; hasOwnFact: boolean } {
  const entries: Entry[] = [];
  let hasOwnFact = false;
  for (const field of fields) {
    const find = findField(field, row, pass);
    const entry = find && takeField(field, find, pass);
    if (!entry) continue;
    entries.push(entry);
    hasOwnFact ||= find.isOwn;
  }
  for (const list of lists) {
    const entry = takeList(list, row, pass);
    if (!entry) continue;
    entries.push(entry);
    hasOwnFact = true;
  }
  pass.findings.copied(entries.length);
  return { entries, hasOwnFact };
}

/** Copies nothing. Every field is looked at, since a row that is cut can show drift too. */
export function wouldGiveRow({ fields, lists }: ShapePlan, row: Row, pass: Pass): boolean {
  let hasOwnFact = false;
  for (const field of fields) {
    const find = findField(field, row, pass);
    if (find?.isOwn && find.fitsType) hasOwnFact = true;
  }
  for (const rule of lists.flatMap(({ rules }) => rules)) {
    if (takeRows({ ...rule, maxItems: 0 }, row, pass)) hasOwnFact = true;
  }
  return hasOwnFact;
}

/** Gives nothing if no rule found a list. */
function takeList(plan: ListPlan, outer: Row, pass: Pass): ListEntry | undefined {
  const taken = plan.rules
    .map((rule) => takeRows(rule, outer, pass))
    .filter((one) => one !== undefined);
  if (taken.length === 0) return undefined;
  const rows = joinLists(taken.map((one) => one.rows));
  const total = taken.reduce((sum, { items }) => sum + items.length, 0);
  if (total > rows.length) pass.findings.truncated(plan.reportAt, "max_items", total);
  const allRows = (key?: string) =>
    joinLists(taken.map((one) => takeAllRows(one, key, sidePass(pass))));
  let cut: Entry[][] | undefined;
  const cutRows = () => (cut ??= joinLists(taken.map((one) => takeCutRows(one, sidePass(pass)))));
  return { kind: "list", plan, rows, total, allRows, cutRows };
}

/** Gives nothing if the rule's path has no list. */
function takeRows(plan: RulePlan, outer: Row, pass: Pass): TakenRows | undefined {
  const picked = pickItems(plan, outer, pass);
  if (!picked) return undefined;
  const { sort, keep = "first" } = plan.rule;
  const taken =
    sort || keep !== "first" ? takeArranged(plan, picked, pass) : takeFirst(plan, picked, pass);
  const isEmpty = picked.length > 0 && taken.items.length === 0;
  if (isEmpty || hasOnlyKeys(taken)) pass.findings.drifted("empty_rows", plan.rule.path);
  return taken;
}

function takeFirst(plan: RulePlan, picked: readonly Row[], pass: Pass): TakenRows {
  const rows: Entry[][] = [];
  const items = picked.filter((item) => {
    if (rows.length >= plan.maxItems) return wouldGiveRow(plan, item, pass);
    const { entries, hasOwnFact } = takeShape(plan, item, pass);
    if (hasOwnFact) rows.push(entries);
    return hasOwnFact;
  });
  return { plan, rows, items };
}

function takeArranged(plan: RulePlan, picked: readonly Row[], pass: Pass): TakenRows {
  const filled = picked.filter((item) => wouldGiveRow(plan, item, pass));
  const items = plan.rule.sort ? sortItems(plan, filled, pass) : filled;
  const kept = keptItems(items, plan.maxItems, plan.rule.keep ?? "first");
  return { plan, rows: kept.map((item) => takeShape(plan, item, pass).entries), items };
}

/** By the facts as a model gets them, so that the order tells nothing of what a mask hides. */
function sortItems(
  { rule: { sort = [] }, fields }: RulePlan,
  items: readonly Row[],
  pass: Pass,
): Row[] {
  const keys = {
    fields: fields.filter(({ key }) => sort.some((one) => one.key === key)),
    lists: [],
  };
  const side = sidePass(pass);
  const conceal = concealEntries(MARKS, side.findings);
  const rows = items.map((item) => conceal(takeShape(keys, item, side).entries));
  const orders = sort.map(({ key, isDescending }) => {
    const facts = rows.map((row) => factAt(row, key));
    const reading = readNumbers(facts);
    const isMisleading = reading.kind === "mixed" || reading.kind === "doubtful";
    if (isMisleading && facts.some(isNumberAsText)) pass.findings.noted("text_order");
    return { values: sortValuesOf(facts, reading), isDescending };
  });
  const compare = (one: number, other: number): number =>
    orders.reduce(
      (order, { values, isDescending }) =>
        order || compareSortValues(values[one], values[other], isDescending),
      0,
    );
  const placed = items.map((item, at) => ({ item, at }));
  return placed.sort((one, other) => compare(one.at, other.at)).map(({ item }) => item);
}

function factAt(row: readonly Entry[], key: string): Spelled {
  const entry = row.find(({ plan }) => plan.key === key);
  return entry?.kind === "field" ? entry : { value: undefined };
}

function isNumberAsText({ value }: Spelled): boolean {
  return typeof value === "string" && /\d/.test(value) && !isNumeric(value);
}

/** A row's key is always there, and must not hide that its other fields are gone. */
function hasOnlyKeys({ plan: { rule, fields, lists }, rows }: TakenRows): boolean {
  const namesMore = rule.keyAs !== undefined && fields.length + lists.length > 1;
  return namesMore && rows.length > 0 && rows.every((row) => row.length === 1);
}

/** In a pass of their own: what is dropped inside a row that nobody is shown is not reported. */
function takeAllRows({ plan, rows, items }: TakenRows, key: string | undefined, pass: Pass) {
  if (rows.length === items.length) return rows;
  const shape = key === undefined ? plan : shapeFor(key, plan);
  return items.map((item) => takeShape(shape, item, pass).entries);
}

function takeCutRows({ plan, rows, items }: TakenRows, pass: Pass): Entry[][] {
  const { head, tail } = splitRoom(rows.length, plan.rule.keep ?? "first");
  return items.slice(head, items.length - tail).map((item) => takeShape(plan, item, pass).entries);
}

/** One fact, and the currency that it is in. */
function shapeFor(wanted: string, { fields, lists }: ShapePlan): ShapePlan {
  const showAs = fields.find(({ key }) => key === wanted)?.field.showAs;
  const currency = typeof showAs === "object" ? showAs.minorUnits : wanted;
  return {
    fields: fields.filter(
      (field) => [wanted, currency].includes(field.key) || namesCurrency(field),
    ),
    lists: lists.filter(({ key }) => key === wanted),
  };
}

/** `flat` is many times slower. */
function joinLists<Item>(lists: readonly Item[][]): Item[] {
  return lists.reduce((all, list) => all.concat(list));
}
