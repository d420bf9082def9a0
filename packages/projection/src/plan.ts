import { type CompactOptions, type Compactor, createCompactor } from "@factgate/compact";
import { reportPath } from "@factgate/compact/internal";
import { type Condition, compileConditions, type Path, parsePath, printPath } from "@factgate/path";
import { parseRowPath, type RowPath } from "@factgate/path/internal";
import type { Contract, List, Shape, ValueType } from "./contract.js";
import { type Field, fieldsOf } from "./fields.js";
import { createIncluder, onlyOfType } from "./included-value.js";

/** A contract with its paths parsed and its compactors made: all that an engine needs. */
export interface Plan {
  readonly fields: readonly FieldPlan[];
  readonly lists: readonly ListPlan[];
}

export interface FieldPlan {
  readonly key: string;
  readonly sources: readonly RowPath[];
  /** Whether `null` counts as no value, as it does among a list of sources. */
  readonly skipsNull: boolean;
  /** Turns the value at a source into the fact. */
  readonly take: Compactor;
  /** The scalars that `take` gives back as they are, so that an engine need not call it. */
  readonly passes: readonly Scalar[];
}

export interface ListPlan {
  readonly key: string;
  /** Where a cut by `max_items` is reported. */
  readonly reportAt: string;
  readonly rules: readonly RulePlan[];
}

export interface RulePlan {
  readonly path: Path;
  readonly tests: readonly TestPlan[];
  readonly maxItems: number;
  readonly fields: readonly FieldPlan[];
}

export interface TestPlan {
  readonly source: RowPath;
  readonly holds: (value: unknown) => boolean;
  /** Present if `holds` only compares with this. */
  readonly equals?: unknown;
}

/** Limits that take the place of all those in a contract. */
export type LimitOverrides = CompactOptions & { readonly maxItems?: number };

export type Scalar = Exclude<ValueType, "list" | "object"> | "null";

const SCALARS: readonly Scalar[] = ["string", "number", "boolean", "null"];

export function planContract(contract: Contract, overrides: LimitOverrides = {}): Plan {
  return {
    fields: planFields(contract, [], overrides),
    lists: contract.lists.map((list) => planList(list, overrides)),
  };
}

function planList({ key, rules }: List, overrides: LimitOverrides): ListPlan {
  const at: Path = [{ kind: "key", key }];
  return {
    key,
    reportAt: reportPath(at),
    rules: rules.map((rule) => ({
      path: parsePath(rule.path),
      tests: rule.where.map(planTest),
      maxItems: overrides.maxItems ?? rule.maxItems ?? Infinity,
      fields: planFields(rule, [...at, { kind: "each" }], overrides),
    })),
  };
}

/** The engine reads up to the first `[]`. What any one item of that list must do is the test's affair. */
function planTest({ path: text, test }: Condition): TestPlan {
  const { up, path } = parseRowPath(text);
  const each = path.findIndex(({ kind }) => kind === "each");
  const split = each === -1 ? path.length : each;
  return {
    source: { up, path: path.slice(0, split) },
    holds: compileConditions([{ path: printPath(path.slice(split)), test }]),
    equals: each === -1 && Object.keys(test).length === 1 ? test.eq : undefined,
  };
}

function planFields(shape: Shape, at: Path, overrides: LimitOverrides): FieldPlan[] {
  return fieldsOf(shape).map((field) =>
    planField(field, [...at, { kind: "key", key: field.key }], overrides),
  );
}

function planField(field: Field, at: Path, overrides: LimitOverrides): FieldPlan {
  const { key, source, compact } = field;
  const exclude = "exclude" in field ? field.exclude : undefined;
  const type = "type" in field ? field.type : undefined;
  const take = compact
    ? createCompactor({ ...compact, exclude, ...overrides }, at)
    : createIncluder(at, overrides);
  return {
    key,
    sources: [source].flat().map(parseRowPath),
    skipsNull: Array.isArray(source),
    take: type ? onlyOfType(type, take, at) : take,
    passes: compact ? [] : SCALARS.filter((scalar) => !type || scalar === type),
  };
}
