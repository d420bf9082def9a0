// How paths and conditions are written in a lock, so that equal ones give equal text.
import type { Condition, Path, Test } from "@factgate/path";
import { appendStep, parseRowPath } from "@factgate/path/internal";

export const quote = JSON.stringify;

export function sorted(texts: readonly string[]): string[] {
  return [...new Set(texts)].sort();
}

export function printConditions(conditions: readonly Condition[]): string {
  const tests = conditions.map(({ path, test }) => {
    // `some` reads the items of `rows` and of `rows[]` alike.
    const tested = test.some ? path.replace(/(?<=.)\[\]$/, "") : path;
    return `${printRowPath(tested)} ${printTest(test)}`;
  });
  return `{ ${sorted(tests).join("; ")} }`;
}

function printTest({ some, in: options, ...others }: Test): string {
  const operators = Object.entries(others).map(([name, operand]) => `${name} ${quote(operand)}`);
  if (options?.length === 1) operators.push(`eq ${quote(options[0])}`);
  else if (options)
    operators.push(`in [${sorted(options.map((option) => quote(option))).join(", ")}]`);
  if (some) operators.push(`some ${printConditions(some)}`);
  return sorted(operators).join(" and ");
}

export function printRowPath(text: string): string {
  const { up, path } = parseRowPath(text);
  return "^.".repeat(up) + printLockPath(path);
}

/** A key that could be taken for the lock's own words or signs is quoted. */
export function printLockPath(path: Path): string {
  return path.reduce((printed, step) => {
    if (step.kind !== "key" || !/[\s;{}]/.test(step.key)) return appendStep(printed, step);
    return `${printed === "$" ? "" : printed}[${quote(step.key)}]`;
  }, "$");
}
