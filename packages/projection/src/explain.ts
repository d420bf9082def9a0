import { isSensitiveKey, Reporter } from "@factgate/compact";
import { type Condition, type Path, parsePath, printPath, readAll, readPath } from "@factgate/path";
import { parseRowPath, rowsAt, startsOf } from "@factgate/path/internal";
import type { Contract, ListRule, Shape } from "./contract.js";
import { isMeantFor } from "./covers.js";
import { type Field, fieldsOf } from "./fields.js";
import { firstMissingStep, notFound, type Scope } from "./missing-paths.js";
import { planContract, type RulePlan } from "./plan.js";
import { schemaIdOf } from "./project.js";
import { takeRows } from "./run-plan.js";
import type { Warning } from "./warning.js";

/** A path, and the scope in which it starts. */
type Located = readonly [Path, Scope];

const EACH = { kind: "each" } as const;

/** Where a contract and a sample do not fit each other, and what it lets through on trust. */
export function explain(contract: Contract, data: unknown): Warning[] {
  const warnings = [
    ...schemaMismatch(contract, data),
    ...explainShape(contract, [{ at: [], values: [data] }]),
    ...contract.lists.flatMap(({ rules }) => rules.flatMap((rule) => explainRule(rule, data))),
  ];
  const distinct = new Map(warnings.map((one) => [`${one.code} ${one.path}`, one]));
  const rules = planContract(contract).lists.flatMap((list) => list.rules);
  return [...distinct.values(), ...rules.flatMap((rule) => emptyRows(rule, data))];
}

function schemaMismatch(contract: Contract, data: unknown): Warning[] {
  const { schema, schemaPrefixes, match } = contract;
  const hasId = schemaIdOf(data) !== null;
  const isChosenAtAll = hasId ? schema !== undefined || schemaPrefixes.length > 0 : match;
  if (!isChosenAtAll || isMeantFor(contract, data)) return [];
  const cause = hasId
    ? "The sample's schema id is not one that this contract covers"
    : "The sample does not meet match";
  return [
    {
      code: "schema_mismatch",
      path: "schema",
      message: `${cause}, so the contract would not be chosen.`,
    },
  ];
}

function explainRule(rule: ListRule, data: unknown): Warning[] {
  const path = parsePath(rule.path);
  const scopes = startsOf(path).map((at) => ({ at, values: readAll(data, at) }));
  const fields = explainShape(rule, scopes);
  const fault = listFault(path, data);
  if (fault) return [fault, ...fields];

  const items = scopes[0]?.values ?? [];
  const missesAField = fields.some(({ code }) => code === "path_not_found");
  if (missesAField && items.length > 0 && items.every(Array.isArray)) {
    const message = `Each row is itself a list. Write ${printPath([...rowsAt(path), EACH])} to reach its items.`;
    const others = fields.filter(({ code }) => code !== "path_not_found");
    return [{ code: "rows_are_lists", path: rule.path, message }, ...others];
  }
  return [...explainTests(rule.where, scopes), ...fields];
}

function listFault(path: Path, data: unknown): Warning | undefined {
  const missing = firstMissingStep(rowsAt(path), [data]);
  if (missing === undefined) return undefined;
  if (rowsAt(path)[missing]?.kind !== "each") return notFound(path, { at: [], values: [data] })[0];
  const message = `${printPath(path.slice(0, missing))} is not a list in the sample. Use include or dynamic for it.`;
  return { code: "not_a_list", path: printPath(path), message };
}

function explainTests(conditions: readonly Condition[], scopes: readonly Scope[]): Warning[] {
  return conditions.flatMap(({ path: text, test }) => {
    if (test.exists === false) return [];
    const [path, scope] = locate(text, scopes);
    const items = path.at(-1)?.kind === "each" ? path : [...path, EACH];
    const inside = {
      at: [...scope.at, ...items],
      values: scope.values.flatMap((value) => readAll(value, items)),
    };
    return [...notFound(path, scope), ...explainTests(test.some ?? [], [inside])];
  });
}

function explainShape(shape: Shape, scopes: readonly Scope[]): Warning[] {
  return fieldsOf(shape).flatMap((field) => {
    const sources = [field.source].flat().map((source) => locate(source, scopes));
    // Of several spellings, a sample is expected to have only one.
    const missing = sources.map((source) => notFound(...source));
    const isMissing = missing.every((warnings) => warnings.length > 0);
    return [
      ...((isMissing && missing[0]) || []),
      ...sources.flatMap(sensitive),
      ...explainExcludes(field, sources),
    ];
  });
}

/** A misspelt `exclude` lets through just what it was meant to stop. */
function explainExcludes(field: Field, sources: readonly Located[]): Warning[] {
  const [first] = sources;
  if (!("exclude" in field) || !first) return [];
  const values = sources.flatMap(([path, scope]) =>
    scope.values.map((value) => readPath(value, path)),
  );
  const inside = {
    at: [...first[1].at, ...first[0]],
    values: values.filter((value) => value !== undefined),
  };
  return field.exclude.flatMap((excluded) => notFound(parsePath(excluded), inside));
}

function locate(text: string, scopes: readonly Scope[]): Located {
  const { up, path } = parseRowPath(text);
  return [path, scopes[up] ?? { at: [], values: [] }];
}

function sensitive([source, { at }]: Located): Warning[] {
  const path = [...at, ...source];
  if (!path.some((step) => step.kind === "key" && isSensitiveKey(step.key))) return [];
  const message = `${printPath(path)} looks sensitive, and passes because it is named. Remove it unless the model needs it.`;
  return [{ code: "sensitive_include", path: printPath(path), message }];
}

function emptyRows(rule: RulePlan, data: unknown): Warning[] {
  const { size = 0, picked = 0 } = takeRows(rule, data, new Reporter()) ?? {};
  if (size === picked) return [];
  const path = printPath(rule.path);
  const message = `Left out as empty: ${picked - size} of ${picked} rows of ${path}. Include a field that every item has.`;
  return [{ code: "empty_rows", path, message }];
}
