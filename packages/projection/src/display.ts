import { getOwn, isObject, type JsonObject, type JsonValue, setOwn } from "@factgate/path";
import type { Contract, Include, Named, Shape } from "./contract.js";
import type { RowCounts } from "./run-plan.js";

/** Facts with `render` applied and without `_compact`, under their labels or under their keys. */
export function renderFacts(
  contract: Contract,
  facts: JsonObject,
  rowCounts: Readonly<RowCounts>,
  naming: keyof Named,
): JsonObject {
  const rendered = renderShape(contract, facts, naming);
  const counts = rowCounts.values();
  for (const list of contract.lists) {
    const rows = factAt(facts, list.key);
    let end = 0;
    const renderedRows = list.rules.flatMap((rule) => {
      const start = end;
      end += counts.next().value ?? 0;
      const own = Array.isArray(rows) ? rows.slice(start, end) : [];
      return own.map((row) => renderShape(rule, row, naming));
    });
    if (rows !== undefined) setOwn(rendered, list[naming], renderedRows);
  }
  return rendered;
}

function renderShape(
  { include, dynamic }: Shape,
  facts: JsonValue,
  naming: keyof Named,
): JsonObject {
  const rendered: JsonObject = {};
  const show = (field: Named, render?: Include["render"]): void => {
    const value = factAt(facts, field.key);
    if (value === undefined) return;
    setOwn(rendered, field[naming], render ? renderValue(value, render) : value);
  };
  for (const field of include) show(field, field.render);
  if (dynamic) show(dynamic);
  return rendered;
}

function renderValue(value: JsonValue, render: Readonly<Record<string, string>>): JsonValue {
  if (Array.isArray(value)) return value.map((item) => renderValue(item, render));
  if (isObject(value)) return value;
  const text = getOwn(render, value === null ? "none" : String(value));
  return typeof text === "string" ? text : value;
}

function factAt(facts: JsonValue, key: string): JsonValue | undefined {
  return isObject(facts) && Object.hasOwn(facts, key) ? facts[key] : undefined;
}
