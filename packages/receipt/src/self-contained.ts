import { isObject } from "@factgate/path/internal";
import type { JsonSchema } from "@factgate/schema-subset";
import { MEDIA_REF, MEDIA_SCHEMA } from "@factgate/schema-subset/internal";

type Change = (node: JsonSchema) => JsonSchema;

/**
 * A schema in the subset, as others can read it: the media shape is in `$defs`, and keywords that
 * mean nothing here are gone.
 */
export function selfContained(schema: JsonSchema): JsonSchema {
  const definitions = isObject(schema.$defs) ? schema.$defs : {};
  let name = "SumeMediaFile";
  while (Object.hasOwn(definitions, name)) name += "_";

  let usesMedia = false;
  const result = mapNodes(schema, (node) => {
    if (node.$ref !== MEDIA_REF) return node;
    usesMedia = true;
    return { ...node, $ref: `#/$defs/${name}` };
  });
  if (!usesMedia) return result;
  const own = isObject(result.$defs) ? result.$defs : {};
  return { ...result, $defs: { ...own, [name]: structuredClone(MEDIA_SCHEMA) } };
}

function mapNodes(node: JsonSchema, change: Change): JsonSchema {
  const inner = (child: unknown) => (isObject(child) ? mapNodes(child, change) : child);
  const { $ref, anyOf, description, $id: _id, ...rest } = node;
  const words = description === undefined ? {} : { description };
  if ($ref !== undefined) return change({ $ref, ...words });
  if (Array.isArray(anyOf)) return change({ anyOf: anyOf.map(inner), ...words });

  const result: JsonSchema = { ...rest, ...words };
  if (node.items !== undefined) result.items = inner(node.items);
  for (const keyword of ["properties", "$defs"]) {
    const named = node[keyword];
    if (!isObject(named)) continue;
    result[keyword] = Object.fromEntries(
      Object.entries(named).map(([key, one]) => [key, inner(one)]),
    );
  }
  return change(result);
}
