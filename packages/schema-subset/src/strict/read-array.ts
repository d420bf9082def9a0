import { getOwn } from "@factgate/path/internal";
import { boundsOf } from "./bounds.js";
import type { Field, List, Reader, Tuple } from "./shape.js";
import { type Alternative, childOf, listedIn, type Subschema } from "./subschema.js";

export function readArray(alternative: Alternative, path: string, reader: Reader): List | Tuple {
  const limits = boundsOf(alternative, ["minItems", "maxItems"]);
  const parts = alternative.map(partsOf);
  const rests = parts.flatMap(({ rest }) => rest);
  const [least, most] = [Number(limits.minItems ?? 0), Number(limits.maxItems ?? Infinity)];
  const length = Math.min(most, Math.max(0, ...parts.map(({ positions }) => positions.length)));
  if (length === 0) return { kind: "list", item: reader.use(rests, path), limits };

  reader.notes.changed(path, "The tuple becomes an object with a property for each position.");
  const fields = Array.from({ length }, (_, index): Field => {
    const subschemas = parts.flatMap(({ positions, rest }) => positions[index] ?? rest);
    const place = { name: `item_${index}`, path: subschemas[0]?.path ?? path };
    return { ...reader.use(subschemas, path), ...place, isOptional: index >= least };
  });
  if (most === length || rests.some(({ node }) => node === false)) return { kind: "tuple", fields };

  const restLimits = {
    ...(least > length && { minItems: least - length }),
    ...(most < Infinity && { maxItems: most - length }),
  };
  const rest: List = { kind: "list", item: reader.use(rests, path), limits: restLimits };
  return { kind: "tuple", fields, rest };
}

/** Up to 2019-09 the positions are listed in `items`, and since then in `prefixItems`. */
function partsOf(subschema: Subschema): { positions: Subschema[]; rest: Subschema[] } {
  const isOldTuple = Array.isArray(getOwn(subschema.node, "items"));
  const rest = childOf(subschema, isOldTuple ? "additionalItems" : "items");
  return {
    positions: listedIn(subschema, isOldTuple ? "items" : "prefixItems"),
    rest: rest.node === undefined ? [] : [rest],
  };
}
