import type { Keep } from "@factgate/compact";
import { limitsOf, splitRoom } from "@factgate/compact/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import { setOwn } from "@factgate/path/internal";
import { besideIn, type Entry, type FieldEntry, keepOf, type ListEntry } from "./entry.js";
import type { Extraction } from "./extract.js";
import { type Pass, startPass } from "./pass.js";
import type { FieldPlan, Taker } from "./plan-field.js";

/** A display that can be shown a part at a time. It is plain JSON, so that it can be stored. */
export type Pageable =
  { kind: "value"; value: JsonValue } | PageableText | PageableList | PageableRecord;

/** `limit` is the contract's, and is there only if it cuts something. */
export type PageableText = { kind: "text"; text: string; keep: Keep; limit?: number };
/** `total` also counts the rows past a limit that is a boundary, which are not among `items`. */
export type PageableList = {
  kind: "list";
  items: Pageable[];
  total: number;
  keep: Keep;
  limit?: number;
};
export type PageableRecord = { kind: "record"; fields: { label: string; content: Pageable }[] };

/** All that can be read of something, as it is shown and as facts. */
interface Readable<Content = Pageable, Fact = JsonValue> {
  readonly content: Content;
  readonly fact: Fact;
}

/** With `more`, what the contract's limits cut is taken too, and else only what they left. */
export function readableOf({ entries, findings }: Extraction, more: boolean) {
  return readableRecord(entries, more ? startPass(findings.concealer) : undefined);
}

/** Has the concealer hide the hidden fields of the rows that were cut, so that it knows their values. */
export function visitCutRows({ entries, findings }: Extraction): void {
  const visit = (row: readonly Entry[]): void => {
    for (const entry of row) {
      if (entry.kind === "field") continue;
      const rules = entry.plan.rules;
      const hidden = rules.flatMap(({ fields }) => fields.filter(({ field }) => field.hide));
      const lists = rules.flatMap((rule) => rule.lists);
      for (const key of new Set([...hidden, ...lists].map((plan) => plan.key))) {
        for (const inner of entry.allRows(key)) visit(inner.filter(({ plan }) => plan.key === key));
      }
    }
  };
  if (findings.hasCuts) visit(entries);
}

function readableRecord(
  entries: readonly Entry[],
  more: Pass | undefined,
): Readable<PageableRecord, JsonObject> {
  const facts: JsonObject = {};
  const fields = entries.map((entry) => {
    const { content, fact } =
      entry.kind === "list" ? readableRows(entry, more) : readableField(entry, entries, more);
    setOwn(facts, entry.plan.key, fact);
    return { label: entry.plan.label, content };
  });
  return { content: { kind: "record", fields }, fact: facts };
}

function readableRows(entry: ListEntry, more: Pass | undefined): Readable {
  const { rows: shown, total } = entry;
  const keep = keepOf(entry);
  const cut = more ? entry.cutRows(more) : [];
  const { head } = splitRoom(shown.length, keep);
  const rows = [...shown.slice(0, head), ...cut, ...shown.slice(head)].map((row) =>
    readableRecord(row, more),
  );
  const limit = cut.length > 0 ? shown.length : undefined;
  return {
    content: { kind: "list", items: rows.map(({ content }) => content), total, keep, limit },
    fact: rows.map(({ fact }) => fact),
  };
}

function readableField(
  entry: FieldEntry,
  siblings: readonly Entry[],
  more: Pass | undefined,
): Readable {
  const { plan, value } = entry;
  const fact = (more && wholeValue(entry, more)) ?? value;
  const shown = plan.render?.(fact, besideIn(siblings)) ?? fact;
  const keep = keepOf(entry);
  if (typeof shown === "string") {
    const limit = fact === value ? undefined : textLimitOf(entry);
    return { fact, content: { kind: "text", text: shown, keep, limit } };
  }
  if (!Array.isArray(shown) || !Array.isArray(value))
    return { fact, content: { kind: "value", value: shown } };
  const items = shown.map((item): Pageable => ({ kind: "value", value: item }));
  const limit = items.length > value.length ? value.length : undefined;
  return {
    fact,
    content: { kind: "list", items, total: entry.total ?? items.length, keep, limit },
  };
}

function textLimitOf({ plan }: FieldEntry): number {
  const { maxStringLength, maxTotalLength } = limitsOf(plan.field.compact ?? {});
  return Math.min(maxStringLength, maxTotalLength);
}

const wholeTakers = new WeakMap<FieldPlan, { text: Taker; list: Taker }>();

/** A named text or list without the limit on its length. What is cut inside open data stays cut. */
function wholeValue({ plan, value, found }: FieldEntry, { findings }: Pass): JsonValue | undefined {
  if (!plan.field.compact || plan.field.hide !== undefined) return undefined;
  const takers = wholeTakers.get(plan) ?? {
    text: plan.takeWithin({ maxStringLength: Infinity, maxTotalLength: Infinity }),
    list: plan.takeWithin({ maxListItems: Infinity }),
  };
  wholeTakers.set(plan, takers);
  if (typeof value === "string" && typeof found === "string") {
    return value.includes("…") ? takers.text(found, findings) : undefined;
  }
  return Array.isArray(value) ? takers.list(found, findings) : undefined;
}
