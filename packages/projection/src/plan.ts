import { type CompactOptions, type Compactor, createCompactor } from "@factgate/compact";
import { reportPath } from "@factgate/compact/internal";
import {
  type Condition,
  compileConditions,
  type JsonValue,
  type Path,
  parsePath,
  printPath,
} from "@factgate/path";
import { parseRowPath, type RowPath } from "@factgate/path/internal";
import type { Contract, List, ListRule, Named, Shape, ValueType } from "./contract.js";
import { type Field, fieldsOf } from "./fields.js";
import { createIncluder } from "./included-value.js";
import { perContract } from "./per-contract.js";
import { renderValue } from "./render.js";

/** A contract with its paths parsed and its compactors made: all that an engine needs. */
export interface Plan {
  readonly fields: readonly FieldPlan[];
  readonly lists: readonly ListPlan[];
  /** The `reportAt` of each of those. */
  readonly rootPaths: ReadonlySet<string>;
}

interface FactPlan extends Named {
  /** Its place in the facts, as a report writes it. */
  readonly reportAt: string;
}

export interface FieldPlan extends FactPlan {
  readonly field: Field;
  /** Its first source as written, by which drift names it. */
  readonly written: string;
  readonly sources: readonly RowPath[];
  /** Whether `null` counts as no value, as it does among a list of sources. */
  readonly skipsNull: boolean;
  readonly isRequired: boolean;
  readonly type: ValueType | undefined;
  /** Turns the value at a source into the fact. */
  readonly take: Compactor;
  readonly render: ((value: JsonValue) => JsonValue) | undefined;
}

export interface ListPlan extends FactPlan {
  readonly rules: readonly RulePlan[];
}

export interface RulePlan {
  readonly rule: ListRule;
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

export const planOf = perContract((contract: Contract): Plan => {
  const fields = planFields(contract, []);
  const lists = contract.lists.map(planList);
  const rootPaths = new Set([...fields, ...lists].map(({ reportAt }) => reportAt));
  return { fields, lists, rootPaths };
});

function planList({ key, label, rules }: List): ListPlan {
  const at: Path = [{ kind: "key", key }];
  return {
    key,
    label,
    reportAt: reportPath(at),
    rules: rules.map((rule) => ({
      rule,
      path: parsePath(rule.path),
      tests: rule.where.map(planTest),
      maxItems: rule.maxItems ?? Infinity,
      fields: planFields(rule, [...at, { kind: "each" }]),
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

function planFields(shape: Shape, at: Path): FieldPlan[] {
  return fieldsOf(shape).map((field) => planField(field, [...at, { kind: "key", key: field.key }]));
}

function planField(field: Field, at: Path): FieldPlan {
  const sources = [field.source].flat();
  const table = "render" in field ? field.render : undefined;
  return {
    key: field.key,
    label: field.label,
    reportAt: reportPath(at),
    field,
    written: sources[0] ?? "$",
    sources: sources.map(parseRowPath),
    skipsNull: Array.isArray(field.source),
    isRequired: field.required === true,
    type: "type" in field ? field.type : undefined,
    take: createTaker(field, at),
    render: table && ((value) => renderValue(value, table)),
  };
}

/** `limits` take the place of the field's own. */
export function createTaker(field: Field, at: Path, limits: CompactOptions = {}): Compactor {
  if (!field.compact) return createIncluder(at, limits);
  const exclude = "exclude" in field ? field.exclude : undefined;
  return createCompactor({ ...field.compact, exclude, ...limits }, at);
}
