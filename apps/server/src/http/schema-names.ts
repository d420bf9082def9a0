import { isObject } from "@factgate/path/internal";
import { stringify as sortedJson } from "safe-stable-stringify";

type Schema = Record<string, unknown>;

/**
 * `refer` replaces each copy of a named schema by a reference. Copies are known by their JSON, since
 * zod's own names are global, and would change the schemas that models are shown.
 */
export function nameSchemas(named: Readonly<Record<string, Schema>>) {
  const names = new Map(Object.entries(named).map(([name, schema]) => [keyOf(schema), name]));

  function refer(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(refer);
    if (!isObject(value)) return value;
    const name = names.get(keyOf(value));
    if (name === undefined) return referInside(value);
    const { description } = value;
    return { $ref: `#/components/schemas/${name}`, ...(description ? { description } : {}) };
  }

  function referInside(schema: Schema): Schema {
    return Object.fromEntries(Object.entries(schema).map(([key, child]) => [key, refer(child)]));
  }

  const listed = Object.entries(named).map(([name, schema]) => [name, referInside(schema)]);
  return { refer, schemas: Object.fromEntries(listed) };
}

function keyOf({ description: _description, ...schema }: Schema): string {
  return sortedJson(schema);
}
