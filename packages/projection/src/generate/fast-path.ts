import { isData, MARKS } from "@factgate/compact/internal";
import { type RowPath, rowsAt } from "@factgate/path/internal";
import { Findings } from "../findings.js";
import type { ListPlan, Plan, RulePlan } from "../plan.js";
import type { FieldPlan } from "../plan-field.js";
import { take } from "../taker.js";
import { fitsType } from "../value-type.js";
import { isPlain } from "./is-plain.js";
import { type Fact, writeObject } from "./write-object.js";
import { literal, Writer } from "./writer.js";

type TakeFacts<Facts> = (data: unknown) => Facts;

/** The variables that hold a row and the items around it, by a path's `up`. */
type Starts = readonly string[];

/** A variable with what a field found, and an expression for whether that is the row's own. */
interface Find {
  readonly plan: FieldPlan;
  readonly found: string;
  readonly isOwn: string;
}

/** Past these the plain engine takes over, which shares what `^` repeats and counts every value. */
const MAX_OUTER_TEXT = 256;
const MAX_ROW_VALUES = 1_000_000;

const IS_SCALAR = {
  string: (value: string) => `typeof ${value} === "string"`,
  number: (value: string) => `Number.isFinite(${value})`,
  boolean: (value: string) => `typeof ${value} === "boolean"`,
};

/**
 * The same facts as `plainly` gives, from straight code. There is none for a contract that needs
 * more than {@link isPlain} allows or is too large, or where generating code is forbidden.
 */
export function generateFastPath<Facts>(
  plan: Plan,
  plainly: TakeFacts<Facts>,
): TakeFacts<Facts> | undefined {
  if (!isPlain(plan)) return undefined;
  try {
    return writeFunction(plan, plainly);
  } catch (error) {
    if (error instanceof EvalError || error instanceof RangeError) return undefined;
    throw error;
  }
}

const REPORTER = "(reporter ??= new Findings())";
const GIVE_UP = "return plainly(data);";

function writeFunction<Facts>(plan: Plan, plainly: TakeFacts<Facts>): TakeFacts<Facts> {
  const code = new Writer();
  code.line("let reporter;");
  const result = writeObject(code, [
    ...plan.fields.map((field) => writeTake(code, writeFind(code, field, ["data"]))),
    ...plan.lists.map((list) => writeList(code, list)),
  ]);
  code.line(`const report = reporter?.finish(); if (report) ${result}._compact = report;`);
  return code.compile("data", result, { Findings, plainly });
}

function writeFind(code: Writer, plan: FieldPlan, starts: Starts): Find {
  const sources = plan.sources.map((source) => ({
    isOwn: source.up === 0,
    value: writeRead(code, source, starts),
  }));
  const values = sources.map(({ value }) => value);
  const choices = sources.map(({ value, isOwn }, index) =>
    index === sources.length - 1 ? `${isOwn}` : `${value} != null ? ${isOwn} :`,
  );
  return {
    plan,
    found: code.variable([...values, ...(plan.skipsNull ? ["undefined"] : [])].join(" ?? ")),
    isOwn: `(${choices.join(" ")})`,
  };
}

function writeRead(code: Writer, { up, path }: RowPath, starts: Starts): string {
  const value = code.read(`${starts[up]}`, path);
  if (up === 0) return value;
  const isLong = `${IS_SCALAR.string(value)} && ${value}.length > ${MAX_OUTER_TEXT}`;
  code.line(`if (typeof ${value} === "object" && ${value} !== null || ${isLong}) ${GIVE_UP}`);
  return value;
}

function writeTake(code: Writer, { plan, found }: Find): Fact {
  const { type, field, reportAt, taker } = plan;
  const takeOfType = (value: unknown, reporter: Findings) => {
    if (fitsType(value, type)) return take(taker, value, reporter, MARKS);
    if (isData(value)) reporter.dropped(reportAt);
    return undefined;
  };
  const asItIs = Object.entries(IS_SCALAR)
    .filter(([name]) => !field.compact && (type ?? name) === name)
    .map(([, test]) => test(found));
  if (!field.compact) asItIs.push(`${found} === null`);
  const taken = `${code.constant(takeOfType)}(${found}, ${REPORTER})`;
  const isAsItIs = [...asItIs, `${found} === undefined`].join(" || ");
  return { key: plan.key, value: code.variable(`${isAsItIs} ? ${found} : ${taken}`) };
}

function writeList(code: Writer, { key, reportAt, rules }: ListPlan): Fact {
  const [rows, total] = [code.variable("undefined"), code.variable("0")];
  for (const rule of rules) {
    const path = rowsAt(rule.path);
    const firstEach = path.findIndex(({ kind }) => kind === "each");
    const count = code.variable("0");
    code.line(`if (isArray(${code.read("data", path.slice(0, firstEach))})) ${rows} ??= [];`);
    code.forEach("data", path, (row, items) => {
      const around = path.at(-1)?.kind === "each" ? items.slice(1) : items;
      writeRow(code, rule, [row, ...around, "data"], { rows, count });
    });
    code.line(`if (${rows}?.length * ${rule.fields.length} > ${MAX_ROW_VALUES}) ${GIVE_UP}`);
    code.line(`${total} += ${count};`);
  }
  const report = `${REPORTER}.truncated(${literal(reportAt)}, "max_items", ${total});`;
  code.line(`if (${total} > ${rows}?.length) ${report}`);
  return { key, value: rows };
}

function writeRow(
  code: Writer,
  rule: RulePlan,
  starts: Starts,
  { rows, count }: Record<"rows" | "count", string>,
): void {
  for (const { source, holds, equals } of rule.tests) {
    const value = writeRead(code, source, starts);
    const passes =
      equals === undefined
        ? `${code.constant(holds)}(${value})`
        : `${value} === ${code.constant(equals)}`;
    code.line(`if (!(${passes})) continue;`);
  }
  const finds = rule.fields.map((field) => writeFind(code, field, starts));
  if (rule.maxItems !== Infinity) {
    const wouldGiveFact = finds.map(({ plan, found, isOwn }) => {
      const fits = (value: unknown) => isData(value) && fitsType(value, plan.type);
      return `${isOwn} && ${code.constant(fits)}(${found})`;
    });
    const countOnly = `if (${anyOf(wouldGiveFact)}) ${count}++; continue;`;
    code.line(`if (${count} >= ${code.constant(rule.maxItems)}) { ${countOnly} }`);
  }
  const facts = finds.map((find) => ({ ...find, ...writeTake(code, find) }));
  const isOwnFact = facts.map(({ value, isOwn }) => `${value} !== undefined && ${isOwn}`);
  code.line(`if (!(${anyOf(isOwnFact)})) continue;`);
  code.line(`${count}++; ${rows}.push(${writeObject(code, facts)});`);
}

function anyOf(tests: readonly string[]): string {
  return [...tests, "false"].join(" || ");
}
