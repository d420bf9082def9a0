import { getOwn } from "@factgate/path/internal";
import type { JsonSchema } from "../json.js";
import { isUsable } from "../keywords.js";
import type { Alternative } from "./subschema.js";

/** The tightest value of each of these keywords. Draft 4's `exclusiveMinimum: true` is understood. */
export function boundsOf(alternative: Alternative, keywords: readonly string[]): JsonSchema {
  const bounds: JsonSchema = {};
  for (const keyword of keywords) {
    const values = alternative
      .map(({ node }) => boundIn(node, keyword))
      .filter((value) => isUsable(keyword, value))
      .map(Number);
    const tightest = /min/i.test(keyword) ? Math.max : Math.min;
    if (values.length > 0) bounds[keyword] = tightest(...values);
  }
  return bounds;
}

function boundIn(node: unknown, keyword: string): unknown {
  const value = getOwn(node, keyword);
  return value === true ? getOwn(node, keyword.replace("exclusiveM", "m")) : value;
}
