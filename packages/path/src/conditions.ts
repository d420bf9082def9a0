import { asJson, type JsonScalar } from "./json.js";
import { compareWith } from "./numbers/compare.js";
import { isZonedTime } from "./numbers/instant.js";
import { parsePath } from "./parse-path.js";
import { readAll } from "./read-path.js";

/** What a value must be. Every operator given must hold. Only a long number is ever converted. */
export interface Test {
  readonly eq?: JsonScalar;
  readonly ne?: JsonScalar;
  readonly in?: readonly JsonScalar[];
  readonly gt?: number | string;
  readonly gte?: number | string;
  readonly lt?: number | string;
  readonly lte?: number | string;
  /** A part of a string, or an item of a list. */
  readonly contains?: JsonScalar;
  readonly starts_with?: string;
  readonly ends_with?: string;
  readonly exists?: boolean;
  /** What one and the same item of a list must meet. */
  readonly some?: readonly Condition[];
}

/** A test on the value at a path. A path with `[]` passes if one of its values does. */
export interface Condition {
  readonly path: string;
  readonly test: Test;
}

type Predicate = (value: unknown) => boolean;

/**
 * A function that says whether all the conditions hold on a value.
 *
 * @example
 * const isLarge = compileConditions([{ path: "total", test: { gt: 100 } }]);
 * isLarge({ total: 120 }); // true
 */
export function compileConditions(conditions: readonly Condition[]): Predicate {
  const predicates = conditions.map(compileCondition);
  const [first, second] = predicates;
  return first && !second ? first : (value) => predicates.every((holds) => holds(value));
}

function compileCondition({ path, test }: Condition): Predicate {
  const written = parsePath(path);
  // For `some`, as for rows, `a` and `a[]` name the same list.
  const steps = test.some && written.at(-1)?.kind === "each" ? written.slice(0, -1) : written;
  // And `a[*]` names the values of an object as one list.
  const isValueList = test.some !== undefined && written.at(-1)?.kind === "values";
  const fitsItem = test.some && compileConditions(test.some);
  const meetsEquality = compileEquality(test);
  const isInRange = compileRange(test);
  const fits = (value: unknown): boolean =>
    test.exists !== false &&
    meetsEquality(value) &&
    hasEnds(value, test) &&
    isInRange(value) &&
    (!fitsItem || (Array.isArray(value) && value.some((item) => fitsItem(item))));
  const operators = Object.values(test).filter((operand) => operand !== undefined);
  const passesWhenMissing = test.exists === false && operators.length === 1;
  if (steps.length === 0) {
    return (start) => {
      const value = asJson(start);
      return value === undefined ? passesWhenMissing : fits(value);
    };
  }
  return (start) => {
    const values = readAll(start, steps);
    if (isValueList) return fits(values);
    return values.length === 0 ? passesWhenMissing : values.some(fits);
  };
}

function compileEquality({ eq, ne, in: options, contains }: Test): Predicate {
  const [isWanted, isUnwanted] = [eq, ne].map((one) =>
    one === undefined ? undefined : compileOneOf([one]),
  );
  const isListed = options && compileOneOf(options);
  const hasPart = contains === undefined ? undefined : compileContains(contains);
  return (value) =>
    (!isWanted || isWanted(value)) &&
    !isUnwanted?.(value) &&
    (!isListed || isListed(value)) &&
    (!hasPart || hasPart(value));
}

function compileOneOf(options: readonly unknown[]): Predicate {
  const times = options.filter(isZonedTime).map(compareWith);
  return (value) => options.includes(value) || times.some((compare) => compare(value) === 0);
}

function hasEnds(value: unknown, { starts_with: start, ends_with: end }: Test): boolean {
  if (start === undefined && end === undefined) return true;
  return typeof value === "string" && value.startsWith(start ?? "") && value.endsWith(end ?? "");
}

function compileRange({ gt, gte, lt, lte }: Test): Predicate {
  const [above, from, below, upTo] = [gt, gte, lt, lte].map((bound) =>
    bound === undefined ? undefined : compareWith(bound),
  );
  return (value) =>
    (!above || above(value) > 0) &&
    (!from || from(value) >= 0) &&
    (!below || below(value) < 0) &&
    (!upTo || upTo(value) <= 0);
}

function compileContains(part: JsonScalar): Predicate {
  const isPart = compileOneOf([part]);
  return (value) => {
    if (Array.isArray(value)) return value.some((item) => isPart(asJson(item)));
    return typeof value === "string" && typeof part === "string" && value.includes(part);
  };
}
