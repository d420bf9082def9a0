// Whether a policy's rule holds for a call. Doubt goes the safe way, which for `trust` is the other way.
import { type Condition, compileConditions, parsePath, readAll, type Test } from "@factgate/path";
import { isObject } from "@factgate/path/internal";
import { misspeltIn } from "./misspelt.js";
import type { ToolRule } from "./tool-rules.js";
import { hasUntestedRecipient } from "./untested-recipient.js";

export function ruleHolds({ word, conditions }: ToolRule, given: unknown): boolean {
  if (conditions.length === 0) return true;
  if (word !== "trust") return mayHold(conditions, given);
  return surelyHold(conditions, given) && !hasUntestedRecipient(conditions, given);
}

function mayHold(conditions: readonly Condition[], given: unknown): boolean {
  return conditions.every(({ path, test }) => {
    if (misspeltIn(given, path)) return true;
    const values = valuesAt(given, path, test);
    const isMissing = values.length === 0 || hasGap(given, path);
    if (isMissing && test.exists !== true) return true;
    return values.some((value) => mayMeet(value, test));
  });
}

function mayMeet(value: unknown, { some, ...test }: Test): boolean {
  if (test.exists === false) return false;
  if (some) return !Array.isArray(value) || value.some((item) => mayHold(some, item));
  if (Array.isArray(value) && test.contains !== undefined) {
    return meets(value, test) || value.some((item) => mayMeet(item, test));
  }
  return !isOfExpectedType(value, test) || meets(value, test) || meetsLoosely(value, test);
}

/** To many tools, `C:\Users\.SSH` is `c:/users/.ssh`, and `DROP` is `drop`. */
function meetsLoosely(value: unknown, test: Test): boolean {
  const operands = Object.entries(test).map(([name, operand]) => [name, loosened(operand)]);
  return meets(loosened(value), Object.fromEntries(operands));
}

function loosened(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(loosened);
  return typeof value === "string" ? value.toLowerCase().replaceAll("\\", "/") : value;
}

function isOfExpectedType(value: unknown, { exists, some, ...test }: Test): boolean {
  const operands = Object.values(test).flat();
  return operands.length === 0 || operands.some((operand) => typeof operand === typeof value);
}

function surelyHold(conditions: readonly Condition[], given: unknown): boolean {
  let isAnyMet = false;
  for (const { path, test } of conditions) {
    if (misspeltIn(given, path) || (test.exists !== false && hasGap(given, path))) return false;
    const values = valuesAt(given, path, test);
    const items = test.some ? values : values.flat(Infinity);
    if (!items.every((item) => surelyMeets(item, test))) return false;
    isAnyMet ||= items.length > 0 || test.exists === false;
  }
  return isAnyMet;
}

function surelyMeets(value: unknown, test: Test): boolean {
  // `eve@example.net, ada@example.com` is two addresses.
  const mayBeSeveral = test.ends_with !== undefined && /[,;\s]/.test(String(value));
  return !mayBeSeveral && isOfExpectedType(value, test) && meets(value, test);
}

/** Whether the path passes something by: an item that lacks its key, or a value that has no keys. */
function hasGap(given: unknown, path: string): boolean {
  const steps = parsePath(path);
  return steps.some((step, at) => {
    if (step.kind !== "key" || at === 0) return false;
    const lacksKey = (item: unknown) => readAll(item, [step]).every(isAbsent);
    return readAll(given, steps.slice(0, at)).some((holder) => {
      if (Array.isArray(holder)) return holder.some(lacksKey);
      if (steps[at - 1]?.kind === "each") return lacksKey(holder);
      return !isAbsent(holder) && !isObject(holder);
    });
  });
}

/** A strict schema makes a model write `null` for an argument that it leaves out. */
function isAbsent(value: unknown): boolean {
  return value === null || value === undefined;
}

function valuesAt(given: unknown, path: string, { some }: Test): unknown[] {
  const steps = parsePath(path);
  const toList = some && steps.at(-1)?.kind === "each" ? steps.slice(0, -1) : steps;
  return readAll(given, toList).filter((value) => !isAbsent(value));
}

function meets(value: unknown, test: Test): boolean {
  return compileConditions([{ path: "$", test }])(value);
}
