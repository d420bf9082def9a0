import { type Path, printPath } from "@factgate/path";
import { type Row, rowsAt } from "@factgate/path/internal";
import { startPass } from "./pass.js";
import { pickItems } from "./pick-items.js";
import type { ShapePlan } from "./plan.js";
import { wouldGiveRow } from "./take-rows.js";
import type { Warning } from "./warning.js";

/** For each list rule below these rows, which stand at `at`: how many items give no fact. */
export function emptyRows({ lists }: ShapePlan, outerRows: readonly Row[], at: Path): Warning[] {
  const pass = startPass();
  return lists
    .flatMap(({ rules }) => rules)
    .flatMap((rule) => {
      const picked = outerRows.flatMap((outer) => pickItems(rule, outer, pass) ?? []);
      const empty = picked.filter((item) => !wouldGiveRow(rule, item, pass)).length;
      const path = printPath([...at, ...rule.path]);
      const message = `Left out as empty: ${empty} of ${picked.length} rows of ${path}. Include a field that every item has.`;
      const inner = emptyRows(rule, picked, [...at, ...rowsAt(rule.path)]);
      return empty === 0 ? inner : [{ code: "empty_rows", path, message }, ...inner];
    });
}
