import type { RowPath } from "@factgate/path/internal";
import type { Plan } from "../plan.js";

/** Whether a contract needs only what generated code can do. New features stay out of that code. */
export function isPlain({ lists }: Plan): boolean {
  const rules = lists.flatMap((list) => list.rules);
  return !rules.some(({ fields }) => fields.some(({ sources }) => sources.some(gathersOutside)));
}

/** A path such as `^.tags[].name` would build its list anew for every row. */
function gathersOutside({ up, path }: RowPath): boolean {
  return up > 0 && path.some(({ kind }) => kind === "each");
}
