import { getOwn, isObject, keysOfRef, pointerTo, valueAt } from "@factgate/path/internal";
import { entriesOf, isString, itemsOf } from "../json.js";
import { MEDIA_REF, MEDIA_SCHEMA } from "../media.js";
import { SchemaError } from "../violation.js";

/** A node of the original schema, and where it stands. */
export interface Subschema {
  readonly node: unknown;
  readonly path: string;
  readonly depth: number;
}

/** Schemas that all hold of one value, and whose `$ref`, `allOf`, `anyOf` and `oneOf` are dealt with. */
export type Alternative = readonly Subschema[];

/** Gives the subschema that another's `$ref` points at, or throws a `SchemaError`. */
export type Resolve = (subschema: Subschema) => Subschema;

export const MAX_NESTING = 128;

export function childOf({ node, path, depth }: Subschema, ...keys: string[]): Subschema {
  if (depth === MAX_NESTING) {
    throw new SchemaError("too_large", path, `The schema is over ${MAX_NESTING} levels deep.`);
  }
  return { node: valueAt(node, keys), path: pointerTo(path, ...keys), depth: depth + 1 };
}

/** The schemas that a keyword lists, such as the branches of `anyOf`. */
export function listedIn(subschema: Subschema, keyword: string): Subschema[] {
  return itemsOf(getOwn(subschema.node, keyword)).map((_, index) =>
    childOf(subschema, keyword, `${index}`),
  );
}

/** The values of a keyword in those of the subschemas that have it. */
export function valuesOf(subschemas: readonly Subschema[], keyword: string): unknown[] {
  return subschemas.map(({ node }) => getOwn(node, keyword)).filter((value) => value !== undefined);
}

/** Follows the `$ref` of a subschema: a pointer, an anchor, or the `$id` of a part of the document. */
export function createResolver(root: unknown): Resolve {
  let identified: Map<string, Subschema> | undefined;
  const rootSubschema: Subschema = { node: root, path: "#", depth: 0 };
  const find = (ref: string): Subschema | undefined => {
    const [, id = "", fragment = "#"] = /^([^#]*)(#.*)?$/s.exec(ref) ?? [];
    const keys = keysOfRef(fragment);
    if (keys && id === "") return childOf(rootSubschema, ...keys);
    identified ??= identifiedIn(rootSubschema);
    if (id !== "" && !identified.has(id)) return identified.get(ref);
    const base = identified.get(keys ? id : fragment);
    return base && childOf(base, ...(keys ?? []));
  };
  return (subschema) => {
    const ref = getOwn(subschema.node, "$ref");
    if (ref === MEDIA_REF) return { ...subschema, node: MEDIA_SCHEMA };
    const target = isString(ref) ? find(ref) : undefined;
    if (target?.node !== undefined) return target;
    const message = "$ref points at nothing in this document. Copy its target into $defs.";
    throw new SchemaError("unsupported_ref", subschema.path, message);
  };
}

function identifiedIn(root: Subschema): Map<string, Subschema> {
  const identified = new Map<string, Subschema>();
  const pending = [root];
  for (const subschema of pending) {
    const { node } = subschema;
    const id = getOwn(node, "$id") ?? getOwn(node, "id");
    const anchor = getOwn(node, "$anchor");
    if (isString(id)) identified.set(id.replace(/#$/, ""), subschema);
    if (isString(anchor)) identified.set(`#${anchor}`, subschema);
    for (const [key, child] of Array.isArray(node) ? Object.entries(node) : entriesOf(node)) {
      if (isObject(child) || Array.isArray(child)) pending.push(childOf(subschema, key));
    }
  }
  return identified;
}
