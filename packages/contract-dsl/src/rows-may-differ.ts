import type { Place, Problem } from "@factgate/okf";
import { type Condition, printPath } from "@factgate/path";
import { isWildcard, parseRowPath } from "@factgate/path/internal";

/** Warns where two conditions go through one list, and so may each be met by another item. */
export function rowsMayDiffer(conditions: readonly Condition[], at: Place): Problem[] {
  const seen = new Set<string>();
  return conditions.flatMap(({ path: text, test }) => {
    const inner = rowsMayDiffer(test.some ?? [], [...at, text, "some"]);
    const { up, path } = parseRowPath(text);
    const each = path.findIndex(isWildcard);
    if (each === -1) return inner;

    const list = "^.".repeat(up) + printPath(path.slice(0, each));
    if (!seen.has(list)) {
      seen.add(list);
      return inner;
    }
    const message = `Different items of ${list} may meet this test and the one before. For one and the same, write ${list}: { some: { … } }.`;
    return [{ code: "rows_may_differ", message, at: [...at, text] }, ...inner];
  });
}
