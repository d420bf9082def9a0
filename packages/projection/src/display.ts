import type { JsonObject, JsonValue } from "@factgate/path";
import { getOwn, isObject, setOwn } from "@factgate/path/internal";
import type { Contract, Named, Shape } from "./contract.js";
import { fieldsOf } from "./fields.js";
import { generateRenderer, type Renderer, type Showing } from "./generate/generate-renderer.js";
import { ifAllowed } from "./generate/writer.js";
import type { RowCounts } from "./run-plan.js";

export type Display = (facts: JsonObject, rowCounts: Readonly<RowCounts>) => JsonObject;

/** Gives facts with `render` applied and without `_compact`, under their labels or under their keys. */
export function compileDisplay(contract: Contract, naming: keyof Named): Display {
  const rendererOf = (shape: Shape): Renderer => {
    const showings = showingsOf(shape, naming);
    return (
      ifAllowed(() => generateRenderer(showings)) ?? ((facts) => renderPlainly(showings, facts))
    );
  };
  const renderRoot = rendererOf(contract);
  const lists = contract.lists.map((list) => ({ ...list, renderers: list.rules.map(rendererOf) }));

  return (facts, rowCounts) => {
    const rendered = renderRoot(facts);
    let rule = 0;
    for (const list of lists) {
      const rows = factAt(facts, list.key);
      const counts = rowCounts.slice(rule, rule + list.renderers.length);
      rule += counts.length;
      if (Array.isArray(rows))
        setOwn(rendered, list[naming], renderRows(rows, list.renderers, counts));
    }
    return rendered;
  };
}

function renderRows(
  rows: JsonValue[],
  renderers: readonly Renderer[],
  counts: readonly number[],
): JsonObject[] {
  const rendered: JsonObject[] = [];
  for (const [rule, render] of renderers.entries()) {
    const own = rows.slice(rendered.length, rendered.length + (counts[rule] ?? 0));
    for (const row of own) rendered.push(render(row));
  }
  return rendered;
}

export function showingsOf(shape: Shape, naming: keyof Named): Showing[] {
  return fieldsOf(shape).map((field) => {
    const table = "render" in field ? field.render : undefined;
    return {
      key: field.key,
      name: field[naming],
      render: table && ((value) => renderValue(value, table)),
    };
  });
}

export function renderPlainly(showings: readonly Showing[], facts: JsonValue): JsonObject {
  const rendered: JsonObject = {};
  for (const { key, name, render } of showings) {
    const value = factAt(facts, key);
    if (value !== undefined) setOwn(rendered, name, render ? render(value) : value);
  }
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
