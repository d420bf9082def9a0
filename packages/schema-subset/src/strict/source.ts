import { entriesOf, isObject, isString, itemsOf, own } from "../json.js";
import { keysOfRef, pointerTo, valueAt } from "../pointer.js";
import { SchemaError } from "../violation.js";

/** A node of the original schema, and where it stands. */
export interface Source {
  readonly node: unknown;
  readonly path: string;
  readonly depth: number;
}

export const MAX_NESTING = 128;

export function childOf({ node, path, depth }: Source, ...keys: string[]): Source {
  if (depth === MAX_NESTING) {
    throw new SchemaError("too_large", path, `The schema is over ${MAX_NESTING} levels deep.`);
  }
  return { node: valueAt(node, keys), path: pointerTo(path, ...keys), depth: depth + 1 };
}

/** The schemas that a keyword lists, such as the branches of `anyOf`. */
export function listedIn(source: Source, keyword: string): Source[] {
  return itemsOf(own(source.node, keyword)).map((_, index) => childOf(source, keyword, `${index}`));
}

/** The values of a keyword in those of the sources that have it. */
export function valuesOf(sources: readonly Source[], keyword: string): unknown[] {
  return sources.map(({ node }) => own(node, keyword)).filter((value) => value !== undefined);
}

/** Follows the `$ref` of a source: a pointer, an anchor, or the `$id` of a part of the document. */
export function createResolver(root: unknown): (source: Source) => Source {
  let identified: Map<string, Source> | undefined;
  const rootSource: Source = { node: root, path: "#", depth: 0 };
  const find = (ref: string): Source | undefined => {
    const [, id = "", fragment = "#"] = /^([^#]*)(#.*)?$/s.exec(ref) ?? [];
    const keys = keysOfRef(fragment);
    if (keys && id === "") return childOf(rootSource, ...keys);
    identified ??= identifiedIn(rootSource);
    if (id !== "" && !identified.has(id)) return identified.get(ref);
    const base = identified.get(keys ? id : fragment);
    return base && childOf(base, ...(keys ?? []));
  };
  return (source) => {
    const ref = own(source.node, "$ref");
    const target = isString(ref) ? find(ref) : undefined;
    if (target?.node !== undefined) return target;
    const message = "$ref points at nothing in this document. Copy its target into $defs.";
    throw new SchemaError("unsupported_ref", source.path, message);
  };
}

function identifiedIn(root: Source): Map<string, Source> {
  const identified = new Map<string, Source>();
  const pending = [root];
  for (const source of pending) {
    const { node } = source;
    const id = own(node, "$id") ?? own(node, "id");
    const anchor = own(node, "$anchor");
    if (isString(id)) identified.set(id.replace(/#$/, ""), source);
    if (isString(anchor)) identified.set(`#${anchor}`, source);
    for (const [key, child] of Array.isArray(node) ? Object.entries(node) : entriesOf(node)) {
      if (isObject(child) || Array.isArray(child)) pending.push(childOf(source, key));
    }
  }
  return identified;
}
