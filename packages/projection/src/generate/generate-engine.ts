import { rowsAt } from "@factgate/path/internal";
import type { Engine } from "../facts.js";
import type { FieldPlan, ListPlan, Plan, RulePlan, Scalar } from "../plan.js";
import { type Fact, writeObject } from "./write-object.js";
import { literal, Writer } from "./writer.js";

/** The variables that hold a row and the items around it, by a path's `up`. */
type Starts = readonly string[];

const REPORTER = "(reporter ??= new Reporter())";

const IS_SCALAR: Record<Scalar, (value: string) => string> = {
  string: (value) => `typeof ${value} === "string"`,
  number: (value) => `Number.isFinite(${value})`,
  boolean: (value) => `typeof ${value} === "boolean"`,
  null: (value) => `${value} === null`,
};

/** `runPlan` for one plan, as straight code. It throws where generating code is forbidden. */
export function generateEngine(plan: Plan): Engine {
  const code = new Writer();
  code.line("let reporter;");
  const facts: Fact[] = [
    ...plan.fields.map((field) => writeField(code, field, ["data"], REPORTER)),
    ...plan.lists.map((list) => writeList(code, list)),
  ];
  const result = writeObject(code, facts);
  code.line(`const report = reporter?.finish(); if (report) ${result}._compact = report;`);
  return code.compile("data, rowCounts", result);
}

function writeField(
  code: Writer,
  field: FieldPlan,
  starts: Starts,
  reporter: string,
): Fact & { isOwn: string } {
  const sources = field.sources.map(({ up, path }) => ({
    up,
    value: code.read(`${starts[up]}`, path),
  }));
  const values = sources.map(({ value }) => value);
  const found = code.variable([...values, ...(field.skipsNull ? ["undefined"] : [])].join(" ?? "));
  const passes = [
    ...field.passes.map((scalar) => IS_SCALAR[scalar](found)),
    `${found} === undefined`,
  ];
  const value = code.variable(
    `${passes.join(" || ")} ? ${found} : ${code.constant(field.take)}(${found}, ${reporter})`,
  );
  const choices = sources.map((source, index) =>
    index === sources.length - 1
      ? `${source.up === 0}`
      : `${source.value} != null ? ${source.up === 0} :`,
  );
  return { key: field.key, value, isOwn: `${value} !== undefined && (${choices.join(" ")})` };
}

function writeList(code: Writer, { key, reportAt, rules }: ListPlan): Fact {
  const [rows, size] = [code.variable("undefined"), code.variable("0")];
  for (const rule of rules) {
    const path = rowsAt(rule.path);
    const list = code.read(
      "data",
      path.slice(
        0,
        path.findIndex(({ kind }) => kind === "each"),
      ),
    );
    const count = code.variable("0");
    code.line(`if (isArray(${list})) ${rows} ??= [];`);
    code.forEach("data", path, (row, items) => {
      const around = path.at(-1)?.kind === "each" ? items.slice(1) : items;
      writeRow(code, rule, [row, ...around, "data"], { rows, count });
    });
    code.line(
      `${size} += ${count}; rowCounts?.push(Math.min(${count}, ${code.constant(rule.maxItems)}));`,
    );
  }
  code.line(
    `if (${size} > ${rows}?.length) ${REPORTER}.truncated(${literal(reportAt)}, "max_items", ${size});`,
  );
  return { key, value: rows };
}

function writeRow(
  code: Writer,
  rule: RulePlan,
  starts: Starts,
  { rows, count }: Record<string, string>,
): void {
  for (const { source, holds, equals } of rule.tests) {
    const value = code.read(`${starts[source.up]}`, source.path);
    const passes =
      equals === undefined
        ? `${code.constant(holds)}(${value})`
        : `${value} === ${code.constant(equals)}`;
    code.line(`if (!(${passes})) continue;`);
  }
  const hasRoom =
    rule.maxItems === Infinity
      ? "true"
      : code.variable(`${count} < ${code.constant(rule.maxItems)}`);
  const reporter = `${hasRoom} ? ${REPORTER} : new Reporter()`;
  const facts = rule.fields.map((field) => writeField(code, field, starts, reporter));
  code.line(`if (!(${[...facts.map(({ isOwn }) => isOwn), "false"].join(" || ")})) continue;`);
  code.line(`${count}++;`);
  code.block(`if (${hasRoom})`, () => code.line(`${rows}.push(${writeObject(code, facts)});`));
}
