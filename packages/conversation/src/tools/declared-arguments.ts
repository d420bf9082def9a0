import { isObject } from "@factgate/path/internal";
import { resolveRef } from "./local-ref.js";

/** The names of the arguments that a tool's JSON Schema declares, in any of its branches. */
export function declaredArguments(root: unknown): string[] {
  const names: string[] = [];
  // A set's loop also visits what is added to it, and nothing twice.
  const schemas = new Set([root]);
  for (const schema of schemas) {
    if (!isObject(schema)) continue;
    const { properties, allOf, anyOf, oneOf, $ref } = schema;
    if (isObject(properties)) names.push(...Object.keys(properties));
    for (const branch of [allOf, anyOf, oneOf, resolveRef(root, $ref)].flat()) schemas.add(branch);
  }
  return [...new Set(names)];
}
