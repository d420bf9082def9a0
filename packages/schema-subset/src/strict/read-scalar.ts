import { MAX_ENUM_VALUES } from "../check/limits.js";
import type { JsonSchema } from "../json.js";
import { isUsable } from "../keywords.js";
import { boundsOf } from "./bounds.js";
import type { Notes } from "./notes.js";
import type { Form } from "./shape.js";
import { type Alternative, valuesOf } from "./subschema.js";

const NUMBER = {
  bounds: ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"],
  singles: ["multipleOf"],
};
const KEYWORDS_BY_TYPE: Partial<Record<string, typeof NUMBER>> = {
  string: { bounds: ["minLength", "maxLength"], singles: ["pattern", "format"] },
  number: NUMBER,
  integer: NUMBER,
};

/** The forms of one scalar type: one, or several if `values` are too many for one `enum`. */
export function readScalar(
  type: string,
  values: readonly unknown[] | undefined,
  alternative: Alternative,
  path: string,
  notes: Notes,
): Form[] {
  const { bounds = [], singles = [] } = KEYWORDS_BY_TYPE[type] ?? {};
  const schema: JsonSchema & { type: string } = { type, ...boundsOf(alternative, bounds) };
  const leftOut: JsonSchema[] = [];
  for (const keyword of singles) {
    const written = new Set(valuesOf(alternative, keyword));
    const kept = [...written].find((value) => isUsable(keyword, value));
    if (kept !== undefined) schema[keyword] = kept;
    written.delete(kept);
    for (const value of written) {
      notes.lost(path, `A second or unusable ${keyword} is dropped.`);
      if (typeof value !== "object") leftOut.push({ [keyword]: value });
    }
  }
  if (values === undefined || type === "null") return [{ kind: "scalar", schema, leftOut }];

  return Array.from({ length: Math.ceil(values.length / MAX_ENUM_VALUES) }, (_, index) => {
    const part = values.slice(index * MAX_ENUM_VALUES, (index + 1) * MAX_ENUM_VALUES);
    return { kind: "scalar", schema: { ...schema, enum: part }, leftOut };
  });
}
