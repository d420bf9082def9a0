import { isObject } from "@factgate/path/internal";
import { resolveRef } from "./local-ref.js";

/** The names of the arguments that a tool's JSON Schema declares, in any of its branches. */
export function declaredArguments(root: unknown): string[] {
  return [...new Set(propertiesOf(root, root, false).map(([name]) => name))];
}

/** The properties that a part of a schema declares. With `inItems`, those of its items too. */
export function propertiesOf(root: unknown, part: unknown, inItems: boolean): [string, unknown][] {
  const found: [string, unknown][] = [];
  // A set's loop also visits what is added to it, and nothing twice.
  const schemas = new Set([part]);
  for (const schema of schemas) {
    if (!isObject(schema)) continue;
    const { properties, allOf, anyOf, oneOf, $ref, items } = schema;
    if (isObject(properties)) found.push(...Object.entries(properties));
    const branches = [allOf, anyOf, oneOf, resolveRef(root, $ref), inItems && items];
    for (const branch of branches.flat()) schemas.add(branch);
  }
  return found;
}
