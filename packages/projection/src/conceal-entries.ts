import type { Concealer } from "@factgate/compact/internal";
import { Exposed } from "@factgate/compact/internal";
import type { JsonValue } from "@factgate/path";
import type { Entry, FieldEntry, ListEntry } from "./entry.js";
import type { Extraction } from "./extraction.js";
import { Findings } from "./findings.js";
import { OuterReads, weightOf } from "./outer-reads.js";
import { wholeTakerOf } from "./whole-taker.js";

type Rows = readonly Entry[][];

/** What was taken, with its sensitive values replaced and its texts cut. */
export function conceal({ entries, findings }: Extraction, concealer: Concealer): Extraction {
  return { entries: concealEntries(concealer, findings)(entries), findings };
}

/** Makes the function that does this for the root or a row. */
export function concealEntries(
  concealer: Concealer,
  findings: Findings,
): (entries: readonly Entry[]) => Entry[] {
  const outerFacts = new OuterReads<{ value: JsonValue; weight: number }>();
  const ofRow = (entries: readonly Entry[]): Entry[] =>
    entries.map((entry) => (entry.kind === "field" ? ofField(entry) : ofList(entry)));

  function ofField(entry: FieldEntry): FieldEntry {
    const value = entry.isOwn
      ? entry.plan.taker.finish(entry, findings, concealer)
      : ofOuter(entry);
    if (value === entry.value) return entry;
    return { ...entry, value, total: Array.isArray(value) ? entry.total : undefined };
  }

  function ofOuter(entry: FieldEntry): JsonValue {
    const { value, weight } = outerFacts.get(entry.plan, entry.found, () => {
      const finished = entry.plan.taker.finish(entry, findings, concealer);
      return { value: finished, weight: weightOf(finished) };
    });
    findings.copied(weight);
    return value;
  }

  function ofList(entry: ListEntry): ListEntry {
    const rows = entry.rows.map(ofRow);
    // What is cut or masked in a row that nobody is shown is not reported.
    const unshown = (others: Rows): Rows => others.map(concealEntries(concealer, new Findings()));
    return {
      ...entry,
      rows,
      allRows: (key) => (rows.length === entry.total ? rows : unshown(entry.allRows(key))),
      cutRows: () => unshown(entry.cutRows()),
    };
  }
  return ofRow;
}

/** A row that was cut may hide a value that stands elsewhere too. With `more`, all of it can be read. */
export function exposedBy({ entries }: Extraction, more: boolean): Exposed {
  const exposed = new Exposed();
  const outer = new OuterReads<void>();
  function visit(entry: Entry): void {
    if (entry.kind === "field") {
      const { plan, found } = entry;
      outer.get(plan, found, () => {
        const whole = more ? wholeTakerOf(entry)?.select(found, new Findings()) : undefined;
        plan.taker.expose({ found, value: whole ?? entry.value }, exposed);
      });
      return;
    }
    for (const row of entry.rows) row.forEach(visit);
    if (entry.rows.length === entry.total) return;
    for (const row of more ? entry.cutRows() : hiddenPartsOf(entry)) row.forEach(visit);
  }
  entries.forEach(visit);
  return exposed;
}

/** Of every row, only the fields that hide something and the lists that may. */
function hiddenPartsOf({ plan: { rules }, allRows }: ListEntry): Rows {
  const hidden = rules.flatMap(({ fields }) => fields.filter(({ field }) => field.hide));
  const keys = new Set([...hidden, ...rules.flatMap(({ lists }) => lists)].map(({ key }) => key));
  return [...keys].flatMap((key) => allRows(key));
}
