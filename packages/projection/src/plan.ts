import {
  type CompactOptions,
  type Compactor,
  createCompactor,
  reportPath,
} from "@factgate/compact";
import { compileConditions, type Path, parsePath } from "@factgate/path";
import type { Contract, List, Shape } from "./contract.js";
import { createIncluder } from "./included-value.js";

/** A contract with its paths parsed and its compactors made: all that an engine needs. */
export interface Plan {
  readonly fields: readonly FieldPlan[];
  readonly lists: readonly ListPlan[];
}

export interface FieldPlan {
  readonly key: string;
  readonly source: Path;
  /** Turns the value at `source` into the fact. */
  readonly take: Compactor;
}

export interface ListPlan {
  readonly key: string;
  /** Where a cut by `max_items` is reported. */
  readonly reportAt: string;
  readonly rules: readonly RulePlan[];
}

export interface RulePlan {
  readonly path: Path;
  readonly picks: (item: unknown) => boolean;
  readonly maxItems: number;
  readonly fields: readonly FieldPlan[];
}

/** Limits that take the place of all those in a contract. */
export type LimitOverrides = CompactOptions & { readonly maxItems?: number };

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
      picks: compileConditions(rule.where),
      maxItems: overrides.maxItems ?? rule.maxItems ?? Infinity,
      fields: planFields(rule, [...at, { kind: "each" }], overrides),
    })),
  };
}

function planFields({ include, dynamic }: Shape, at: Path, overrides: LimitOverrides): FieldPlan[] {
  const planField = (key: string, source: string, options?: CompactOptions): FieldPlan => {
    const path: Path = [...at, { kind: "key", key }];
    const take = options
      ? createCompactor({ ...options, ...overrides }, path)
      : createIncluder(path, overrides);
    return { key, source: parsePath(source), take };
  };

  const fields = include.map(({ key, source, compact }) => planField(key, source, compact));
  if (!dynamic) return fields;
  const { key, source, compact, exclude } = dynamic;
  return [...fields, planField(key, source, { ...compact, exclude })];
}
