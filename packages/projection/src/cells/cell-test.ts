// Conditions on a reply that may hold tables, whose cells are compared as each test asks.
import {
  type Condition,
  compileConditions,
  type Path,
  parsePath,
  printPath,
  readAll,
  type Test,
} from "@factgate/path";
import type { Column } from "./column.js";
import type { Tables } from "./tables.js";
import { planTextTest, type TextTest } from "./text-test.js";

/** Whether a test holds, or why nobody can tell. */
export type Verdict = boolean | { readonly cause: string };
export type CellTest = (start: unknown, tables: Tables) => Verdict;

const UNTESTED = "It is text where a number is tested, so its rows are not chosen.";

/** All of the conditions must hold. */
export function planCellTests(conditions: readonly Condition[]): CellTest {
  const tests = conditions.map(({ path: written, test }): CellTest => {
    return planCellTest(parsePath(written), test) ?? compileConditions([{ path: written, test }]);
  });
  return (start, tables) => decidedBy(false, tests, (test) => test(start, tables));
}

/** There is none for a test that only compares with text. */
export function planCellTest(path: Path, test: Test): CellTest | undefined {
  if (test.some) return planSome(path, test, planCellTests(test.some));
  const textHolds = planTextTest(test);
  return textHolds && planComparison(path, test, textHolds);
}

function planSome(path: Path, test: Test, itemHolds: CellTest): CellTest {
  const last = path.at(-1)?.kind;
  const toLists = last === "each" ? path.slice(0, -1) : path;
  const restHolds = compileConditions([{ path: "$", test: { ...test, some: undefined } }]);
  return (start, tables) => {
    const found = readAll(start, toLists);
    const lists = last === "values" ? [found] : found.filter(Array.isArray);
    const items = lists.filter(restHolds).flat();
    return decidedBy(true, items, (item) => itemHolds(item, tables));
  };
}

function planComparison(path: Path, test: Test, textHolds: TextTest): CellTest {
  const holds = compileConditions([{ path: printPath(path), test }]);
  const [toHolders, toValues] = [path.slice(0, -1), path.slice(-1)];
  const name = toValues[0]?.kind === "key" ? toValues[0].key : undefined;
  const judge = (value: unknown, column: Column | undefined): Verdict =>
    textHolds(value, column) ?? { cause: column?.doubt() ?? UNTESTED };

  return (start, tables) => {
    if (tables.size === 0 && holds(start)) return true;
    return decidedBy(true, readAll(start, toHolders), (holder) => {
      const column = name === undefined ? undefined : tables.get(holder)?.column(name);
      return decidedBy(true, readAll(holder, toValues), (value) => judge(value, column));
    });
  };
}

/** One `decisive` verdict settles the matter. Failing that, one doubt leaves it open. */
function decidedBy<Item>(
  decisive: boolean,
  items: readonly Item[],
  judge: (item: Item) => Verdict,
): Verdict {
  let result: Verdict = !decisive;
  for (const item of items) {
    const verdict = judge(item);
    if (verdict === decisive) return verdict;
    if (typeof verdict === "object") result = verdict;
  }
  return result;
}
