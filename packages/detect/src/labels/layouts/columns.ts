// Turns the rows of any table into records.
import { type Field, isLabelLike, textOf } from "./field.js";

const COLUMNS = /^(?:col(?:umn)?s|column_?names|column_?metadata|headers?|fields|keys)$/i;
const ROWS = /^(?:rows|data|data_array|values|records|results?)$/i;

/** A row as a record, each cell under its column's label. */
export function recordOf(labels: readonly string[], cells: readonly Field[]): Field {
  return { fields: cells.map((cell, column) => ({ ...cell, label: labels[column] ?? "" })) };
}

/** A row of two cells as a label and its value. */
export function pairOf(text: string, [first, second, third]: readonly Field[]): Field[] {
  if (!first || !second?.value || third) return [];
  const label = labelIn(text, first);
  return isLabelLike(label) ? [{ label, value: { ...second.value, form: "bare" } }] : [];
}

/** The label in a cell, without emphasis or a colon. */
export const labelIn = (text: string, cell: Field): string =>
  textOf(text, cell).replace(/^[*`]{1,2}|[*`:：]{1,3}$/g, "");

/** The fields of a table whose first row may be its header, or whose rows may each be a pair. */
export function tableOf(text: string, rows: readonly (readonly Field[])[]): Field[] {
  const labels = rows[0]?.map((cell) => labelIn(text, cell)) ?? [];
  const hasHeader = labels.every((label) => label === "" || label === "#" || isLabelLike(label));
  const records = hasHeader ? rows.slice(1).map((cells) => recordOf(labels, cells)) : [];
  return [
    ...records,
    { fields: rows.slice(hasHeader ? 1 : 0).flatMap((row) => pairOf(text, row)) },
  ];
}

/** The records that lists of lists stand for: `{ columns, rows }`, or rows under a header. */
export function recordsAmong(text: string, { fields = [], isList }: Field): Field[] {
  const [first, second] = fields;
  if (!first || !second) return [];
  if (isList && isRow(first) && isRow(second)) {
    return tableOf(
      text,
      fields.map((row) => row.fields ?? []),
    );
  }
  const rows = fields.find(({ label, fields }) => fields && label && ROWS.test(label))?.fields;
  const columns = rows && fields.find(({ label }) => label && COLUMNS.test(label))?.fields;
  if (!rows || !columns) return [];
  const labels = columns.map((column) => {
    const name = column.fields?.find(({ label }) => label?.toLowerCase() === "name");
    return textOf(text, name ?? column);
  });
  return rows.filter(isRow).map((row) => recordOf(labels, row.fields ?? []));
}

const isRow = ({ isList, fields }: Field): boolean =>
  isList === true && fields?.[0]?.label === undefined;
