import { isSensitiveKey } from "@factgate/compact";
import { type Path, parsePath, printPath, readAll, readPath } from "@factgate/path";
import type { Contract, Dynamic, ListRule, Shape } from "./contract.js";
import { covers } from "./covers.js";
import { nearestPath } from "./nearest-path.js";
import { schemaIdOf } from "./project.js";

export type WarningCode =
  "path_not_found" | "rows_are_lists" | "not_a_list" | "schema_mismatch" | "sensitive_include";

/** Something a reviewer should look at. It never stops a projection. */
export interface Warning {
  code: WarningCode;
  /** From the root of the reply. */
  path: string;
  message: string;
}

/** The values at which some paths start, and where in the reply they are. */
interface Scope {
  readonly at: Path;
  readonly values: readonly unknown[];
}

const EACH = { kind: "each" } as const;

/** Where a contract and a sample do not fit each other, and what it lets through on trust. */
export function explain(contract: Contract, data: unknown): Warning[] {
  const root: Scope = { at: [], values: [data] };
  const warnings = [
    ...schemaMismatch(contract, data),
    ...explainShape(contract, root),
    ...contract.lists.flatMap(({ rules }) => rules.flatMap((rule) => explainRule(rule, data))),
  ];
  return [...new Map(warnings.map((one) => [`${one.code} ${one.path}`, one])).values()];
}

function schemaMismatch(contract: Contract, data: unknown): Warning[] {
  const { schema, schemaPrefixes } = contract;
  const id = schemaIdOf(data);
  if (id === null || (schema === undefined && schemaPrefixes.length === 0)) return [];
  if (covers(contract, id)) return [];
  const message =
    "The sample's schema id is not one that this contract covers, so it would not be chosen.";
  return [{ code: "schema_mismatch", path: "schema", message }];
}

function explainRule(rule: ListRule, data: unknown): Warning[] {
  const path = parsePath(rule.path);
  const items = readPath(data, path);
  const isFlattened = path.some(({ kind }) => kind === "each");
  const at = isFlattened ? path : [...path, EACH];

  const fault = listFault(path, data);
  const scope: Scope = { at, values: !fault && Array.isArray(items) ? items : [] };
  const fields = explainShape(rule, scope);
  if (fault) return [fault, ...fields];

  const missesAField = fields.some(({ code }) => code === "path_not_found");
  if (missesAField && scope.values.every(Array.isArray)) {
    const message = `Each row is itself a list. Write ${printPath([...at, EACH])} to reach its items.`;
    const warning: Warning = { code: "rows_are_lists", path: rule.path, message };
    return [warning, ...explainShape(rule, { at, values: [] })];
  }
  const tested = rule.where.filter(({ test }) => test.exists !== false);
  return [...tested.flatMap((condition) => notFound(parsePath(condition.path), scope)), ...fields];
}

function listFault(path: Path, data: unknown): Warning | undefined {
  const rowsAt = path.some(({ kind }) => kind === "each") ? path : [...path, EACH];
  const missing = firstMissingStep(rowsAt, [data]);
  if (missing === undefined) return undefined;
  if (rowsAt[missing]?.kind !== "each") return notFound(path, { at: [], values: [data] })[0];
  const message = `${printPath(path.slice(0, missing))} is not a list in the sample. Use include or dynamic for it.`;
  return { code: "not_a_list", path: printPath(path), message };
}

function explainShape({ include, dynamic }: Shape, scope: Scope): Warning[] {
  const sources = [...include, ...(dynamic ? [dynamic] : [])].map(({ source }) =>
    parsePath(source),
  );
  return [
    ...sources.flatMap((source) => [...notFound(source, scope), ...sensitive(source, scope)]),
    ...(dynamic ? explainExcludes(dynamic, scope) : []),
  ];
}

/** A misspelt `exclude` lets through just what it was meant to stop. */
function explainExcludes({ source, exclude }: Dynamic, scope: Scope): Warning[] {
  const path = parsePath(source);
  const values = scope.values.map((value) => readPath(value, path));
  const inside: Scope = {
    at: [...scope.at, ...path],
    values: values.filter((value) => value !== undefined),
  };
  return exclude.flatMap((excluded) => notFound(parsePath(excluded), inside));
}

function notFound(path: Path, { at, values }: Scope): Warning[] {
  if (firstMissingStep(path, values) === undefined) return [];
  const nearest = nearestPath(path, values);
  const place = at.length === 0 ? "" : ` in ${printPath(at)}`;
  const message = `The sample has no ${printPath(path)}${place}.${hintFor(printPath(path), nearest)}`;
  return [{ code: "path_not_found", path: printPath([...at, ...path]), message }];
}

function hintFor(wanted: string, nearest: string | undefined): string {
  if (nearest === undefined) return "";
  if (nearest.normalize() !== wanted.normalize())
    return ` The nearest path that it has is ${nearest}.`;
  return ` It spells the key in another Unicode form (NFC or NFD). Copy it from here: ${nearest}`;
}

/** The position of the first step that no value can take. An empty list disproves nothing. */
function firstMissingStep(path: Path, roots: readonly unknown[]): number | undefined {
  let values = roots;
  for (const [position, step] of path.entries()) {
    if (values.length === 0) return undefined;
    const next = values.flatMap((value) => readAll(value, [step]));
    const isTaken = step.kind === "each" ? values.some(Array.isArray) : next.length > 0;
    if (!isTaken) return position;
    values = next;
  }
  return undefined;
}

function sensitive(source: Path, { at }: Scope): Warning[] {
  const path = [...at, ...source];
  if (!path.some((step) => step.kind === "key" && isSensitiveKey(step.key))) return [];
  const message = `${printPath(path)} looks sensitive, and passes because it is named. Remove it unless the model needs it.`;
  return [{ code: "sensitive_include", path: printPath(path), message }];
}
