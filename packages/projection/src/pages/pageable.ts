import type { Keep } from "@factgate/compact";
import { type Concealer, limitsOf, splitRoom } from "@factgate/compact/internal";
import type { JsonObject, JsonValue } from "@factgate/path";
import { setOwn } from "@factgate/path/internal";
import { besideIn, type Entry, type FieldEntry, keepOf, type ListEntry } from "../entry.js";
import type { Extraction } from "../extraction.js";
import { Findings } from "../findings.js";
import { take } from "../taker.js";
import type { Layout } from "../view.js";
import { wholeTakerOf } from "../whole-taker.js";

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
export interface Readable<Content = PageableRecord, Fact = JsonObject> {
  readonly content: Content;
  readonly fact: Fact;
}

type ReadableFact = Readable<Pageable, JsonValue>;

/** With `more`, what the contract's limits cut is taken too, through it. Else only what they left. */
export function readableOf({ entries, findings }: Extraction, more?: Concealer): Readable {
  return readableRecord(entries, findings.hasCuts ? more : undefined);
}

/** For a view whose reply is gone. Its lists can give way row by row, and all else only whole. */
export function pageableOf({ items }: Layout): PageableRecord {
  const fields = items.map(({ label, value, total = 0, keep = "first" }) => {
    const content: Pageable = Array.isArray(value)
      ? { kind: "list", items: value.map(asWhole), total, keep }
      : asWhole(value);
    return { label, content };
  });
  return { kind: "record", fields };
}

const asWhole = (value: JsonValue): Pageable => ({ kind: "value", value });

function readableRecord(entries: readonly Entry[], more: Concealer | undefined): Readable {
  const facts: JsonObject = {};
  const fields = entries.map((entry) => {
    const { content, fact } =
      entry.kind === "list" ? readableRows(entry, more) : readableField(entry, entries, more);
    setOwn(facts, entry.plan.key, fact);
    return { label: entry.plan.label, content };
  });
  return { content: { kind: "record", fields }, fact: facts };
}

function readableRows(entry: ListEntry, more: Concealer | undefined): ReadableFact {
  const { rows: shown, total } = entry;
  const keep = keepOf(entry);
  const cut = more ? entry.cutRows() : [];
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
  more: Concealer | undefined,
): ReadableFact {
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
  const items = shown.map(asWhole);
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

function wholeValue(entry: FieldEntry, concealer: Concealer): JsonValue | undefined {
  if (typeof entry.value === "string" && !entry.value.includes("…")) return undefined;
  const taker = wholeTakerOf(entry);
  return taker && take(taker, entry.found, new Findings(), concealer);
}
