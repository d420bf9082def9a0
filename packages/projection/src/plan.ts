import type { Keep } from "@factgate/compact";
import { reportPath } from "@factgate/compact/internal";
import { type Condition, compileConditions, type Path, parsePath, printPath } from "@factgate/path";
import {
  compileRows,
  isWildcard,
  isZonedTime,
  parseRowPath,
  type Row,
  type RowPath,
} from "@factgate/path/internal";
import { type CellTest, planCellTest } from "./cells/cell-test.js";
import type { Contract, List, ListRule, Named, Shape } from "./contract.js";
import { TEXT_KEY } from "./fields.js";
import { hiddenInside } from "./hidden-value.js";
import { perContract } from "./per-contract.js";
import { type FieldPlan, planField, planKey } from "./plan-field.js";
import { planParse, type TextParser } from "./plan-parse.js";
import { skipsOf } from "./skips.js";

/** A contract with its paths parsed and its compactors made: all that an engine needs. */
export interface Plan extends ShapePlan {
  readonly parsers: readonly TextParser[];
  /** Takes a reply that is only text. */
  readonly text: FieldPlan | undefined;
  /** The `reportAt` of each fact at the root. */
  readonly rootPaths: ReadonlySet<string>;
}

/** The facts of the root or of a row. */
export interface ShapePlan {
  readonly fields: readonly FieldPlan[];
  readonly lists: readonly ListPlan[];
}

export interface ListPlan extends Named {
  /** Its place in the facts, as a report writes it. */
  readonly reportAt: string;
  readonly rules: readonly RulePlan[];
  /** Which rows a budget keeps: as the rule says, if there is just one. */
  readonly keep: Keep;
}

export interface RulePlan extends ShapePlan {
  readonly rule: ListRule;
  readonly path: Path;
  readonly readItems: (outer: Row) => Row[] | undefined;
  readonly tests: readonly TestPlan[];
  readonly maxItems: number;
}

export interface TestPlan {
  readonly source: RowPath;
  readonly holds: (value: unknown) => boolean;
  /** Present if `holds` only compares with this. */
  readonly equals?: unknown;
  readonly written: string;
  /** Present if the test may ask for another type than text. It starts where `source.path` does. */
  readonly cellsHold: CellTest | undefined;
}

export const planOf = perContract((contract: Contract): Plan => {
  const { fields, lists } = planShape(contract, [], contract.mask ?? false);
  const textField = { key: TEXT_KEY, label: TEXT_KEY, source: "$", compact: contract.text };
  const text = contract.text && planField(textField, [], true);
  const facts = [...fields, ...lists, ...(text ? [text] : [])];
  const rootPaths = new Set(facts.map(({ reportAt }) => reportAt));
  return { fields, lists, parsers: planParse(contract), text, rootPaths };
});

function planShape(shape: Shape, at: Path, masks: boolean): ShapePlan {
  return {
    fields: shape.include.map((field) => planField(field, at, masks, hiddenInside(field, shape))),
    lists: (shape.lists ?? []).map((list) => planList(list, at, masks)),
  };
}

function planList({ key, label, rules }: List, outer: Path, masks: boolean): ListPlan {
  const at: Path = [...outer, { kind: "key", key }];
  return {
    key,
    label,
    reportAt: reportPath(at),
    rules: rules.map((rule) => planRule(rule, [...at, { kind: "each" }], masks)),
    keep: (rules.length === 1 && rules[0]?.keep) || "first",
  };
}

function planRule(rule: ListRule, at: Path, masks: boolean): RulePlan {
  const { fields, lists } = planShape(rule, at, masks);
  const path = parsePath(rule.path);
  return {
    rule,
    path,
    readItems: compileRows(path, skipsOf([path], masks)),
    tests: rule.where.map(planTest),
    maxItems: rule.maxItems ?? Infinity,
    fields: rule.keyAs ? [planKey(rule.keyAs, at, masks), ...fields] : fields,
    lists,
  };
}

/** The engine reads up to the first wildcard. What any one value there must do is the test's affair. */
function planTest({ path: text, test }: Condition): TestPlan {
  const { up, path } = parseRowPath(text);
  const wildcard = path.findIndex(isWildcard);
  const split = wildcard === -1 ? path.length : wildcard;
  const isPlainEq = wildcard === -1 && Object.keys(test).length === 1 && !isZonedTime(test.eq);
  return {
    source: { up, path: path.slice(0, split) },
    holds: compileConditions([{ path: printPath(path.slice(split)), test }]),
    written: text,
    cellsHold: planCellTest(path, test),
    equals: isPlainEq ? test.eq : undefined,
  };
}
