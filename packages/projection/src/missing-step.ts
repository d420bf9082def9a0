import { type Condition, type Path, readAll } from "@factgate/path";
import {
  canTake,
  isWildcard,
  itemsAt,
  parseRowPath,
  type Row,
  startOf,
} from "@factgate/path/internal";

/** The position of the first step that no value can take. An empty list disproves nothing. */
export function firstMissingStep(path: Path, starts: readonly unknown[]): number | undefined {
  if (starts.some((start) => readAll(start, path).length > 0)) return undefined;
  let values = starts;
  for (const [position, step] of path.entries()) {
    if (values.length === 0) return undefined;
    const next = values.flatMap((value) => readAll(value, [step]));
    const isTaken = isWildcard(step)
      ? values.some((value) => canTake(value, step))
      : next.length > 0;
    if (!isTaken) return position;
    values = next;
  }
  return undefined;
}

/** The paths, as written, that conditions test and no row has. An `exists` test may mean just that. */
export function untestablePaths(conditions: readonly Condition[], rows: readonly Row[]): string[] {
  return conditions.flatMap(({ path: written, test }) => {
    if (test.exists !== undefined) return [];
    const { up, path } = parseRowPath(written);
    const starts = [...new Set(rows.map((row) => startOf(row, up)))];
    if (firstMissingStep(path, starts) !== undefined) return [written];
    if (!test.some) return [];
    const items = starts.flatMap((start) => readAll(start, itemsAt(path)));
    return untestablePaths(
      test.some,
      items.map((item) => ({ item, around: [] })),
    );
  });
}
