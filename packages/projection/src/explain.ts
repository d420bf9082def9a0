import { isSensitiveKey } from "@factgate/detect";
import { type Condition, type Path, parsePath, printPath, readAll, readPath } from "@factgate/path";
import { isWildcard, itemsAt, parseRowPath, rowsAt } from "@factgate/path/internal";
import { parsedData } from "./apply-parse.js";
import type { Contract, Include, Shape } from "./contract.js";
import { isMeantFor } from "./covers.js";
import { emptyRows } from "./empty-rows.js";
import { explainParse } from "./explain-parse.js";
import { type PlacedRule, rulesOf } from "./fields.js";
import { notFound, type Scope } from "./missing-paths.js";
import { firstMissingStep } from "./missing-step.js";
import { planOf } from "./plan.js";
import { schemaIdOf } from "./schema-id.js";
import { blameParse } from "./unread-paths.js";
import type { Warning } from "./warning.js";

/** A path, and the scope in which it starts. */
type Located = readonly [Path, Scope];

const EACH = { kind: "each" } as const;
const MAX_LISTS_IN_LISTS = 4;

/**
 * Where a contract and a sample do not fit each other, and what it lets through on trust.
 *
 * @example
 * const [warning] = explain(defineContract({ include: ["order_id"] }), { orderId: 7 });
 * warning?.message; // "The sample has no order_id. The nearest path that it has is orderId."
 */
export function explain(contract: Contract, sample: unknown): Warning[] {
  return [
    ...namesNothing(contract),
    ...blameParse(explainParse(contract, sample), contract, sample),
    ...explainFacts(contract, sample),
  ];
}

/** A fixed summary, or rules for the call, show that an empty view is meant. */
function namesNothing(contract: Contract): Warning[] {
  const isMeant = contract.summary !== undefined || contract.arguments !== undefined;
  if (isMeant || planOf(contract).rootPaths.size > 0) return [];
  const message =
    "The contract names nothing, so a model sees nothing of a reply. Add include, lists, dynamic or text.";
  return [{ code: "names_nothing", path: "$", message }];
}

/** The part of {@link explain} that is about a reply after `parse`. */
export function explainFacts(contract: Contract, sample: unknown): Warning[] {
  const data = parsedData(contract, sample);
  // A reply that passes as text is expected to have none of the paths.
  const isText = contract.text !== undefined && typeof data !== "object";
  const scopeAt = createScopes(isText ? undefined : data);
  const rules = rulesOf(contract);
  const warnings = [
    ...schemaMismatch(contract, sample),
    ...explainShape(contract, [scopeAt([])]),
    ...rules.flatMap((rule) => explainRule(rule, scopeAt)),
  ];
  const distinct = new Map(warnings.map((one) => [`${one.code} ${one.path}`, one]));
  const found = blameParse([...distinct.values()], contract, sample);
  return [...found, ...emptyRows(planOf(contract), [{ item: data, around: [] }], [])];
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

/** One scope for each place, so that a place is searched for near paths only once. */
function createScopes(data: unknown): (at: Path) => Scope {
  const scopes = new Map<string, Scope>();
  return (at) => {
    const scope = scopes.get(printPath(at)) ?? { at, values: readAll(data, at) };
    scopes.set(printPath(at), scope);
    return scope;
  };
}

function explainRule({ rule, path, starts }: PlacedRule, scopeAt: (at: Path) => Scope): Warning[] {
  const scopes = starts.map(scopeAt);
  const fields = explainShape(rule, scopes);
  const fault = listFault(path, starts[0] ?? [], scopeAt([]));
  if (fault) return [fault, ...fields];

  const items = scopes[0]?.values ?? [];
  const missesAField = fields.some(({ code }) => code === "path_not_found");
  if (missesAField && items.length > 0 && items.every(Array.isArray)) {
    const message = `Each row is itself a list. Write ${printPath([...rowsAt(parsePath(rule.path)), EACH])} to reach its items.`;
    const others = fields.filter(({ code }) => code !== "path_not_found");
    return [{ code: "rows_are_lists", path: rule.path, message }, ...others];
  }
  return [...explainTests(rule.where, scopes), ...fields];
}

function listFault(path: Path, rows: Path, root: Scope): Warning | undefined {
  const missing = firstMissingStep(rows, root.values);
  if (missing === undefined) return undefined;
  if (rows[missing]?.kind !== "each") return notFound(path, root)[0];
  const message = `${printPath(path.slice(0, missing))} is not a list in the sample. Use include or dynamic for it.`;
  return { code: "not_a_list", path: printPath(path), message };
}

function explainTests(conditions: readonly Condition[], scopes: readonly Scope[]): Warning[] {
  return conditions.flatMap(({ path: text, test }) => {
    if (test.exists === false) return [];
    const [path, scope] = locate(text, scopes);
    const items = itemsAt(path);
    const inside = {
      at: [...scope.at, ...items],
      values: scope.values.flatMap((value) => readAll(value, items)),
    };
    return [...notFound(path, scope), ...explainTests(test.some ?? [], [inside])];
  });
}

function explainShape(shape: Shape, scopes: readonly Scope[]): Warning[] {
  return shape.include.flatMap((field) => {
    const sources = [field.source].flat().map((source) => locate(source, scopes));
    // Of several spellings, a sample is expected to have only one.
    const missing = sources.map((source) => notFound(...source));
    const isMissing = missing.every((warnings) => warnings.length > 0);
    const [ofFirstSource = []] = missing;
    return [
      ...(isMissing ? ofFirstSource : []),
      ...("hide" in field ? [] : sources.flatMap(explainSensitive)),
      ...explainExcludes(field, sources),
    ];
  });
}

/** A misspelt `exclude` lets through just what it was meant to stop. */
function explainExcludes(field: Include, sources: readonly Located[]): Warning[] {
  const [first] = sources;
  if (!field.exclude || !first) return [];
  const values = sources.flatMap(([path, scope]) =>
    scope.values.map((value) => readPath(value, path)),
  );
  const inside = {
    at: [...first[1].at, ...first[0]],
    values: values.filter((value) => value !== undefined),
  };
  const paths = field.exclude.map(parsePath);
  return paths.flatMap((path) => (excludes(path, inside.values) ? [] : notFound(path, inside)));
}

/** An exclusion looks through lists, so it may reach what the same path would not read. */
function excludes(path: Path, starts: readonly unknown[]): boolean {
  const reached = path.reduce((values, step) => {
    const items = step.kind === "key" ? values.flat(MAX_LISTS_IN_LISTS) : values;
    return items.flatMap((item) => readAll(item, [step]));
  }, starts);
  return reached.length > 0;
}

function locate(text: string, scopes: readonly Scope[]): Located {
  const { up, path } = parseRowPath(text);
  return [path, scopes[up] ?? { at: [], values: [] }];
}

function explainSensitive([source, { at }]: Located): Warning[] {
  const path = [...at, ...source];
  // A list of records, such as `addresses[].city`, is judged by its fields and not by its name.
  const lastKey = path.findLastIndex(({ kind }) => kind === "key");
  const judged = path.slice(path.slice(0, Math.max(lastKey, 0)).findLastIndex(isWildcard) + 1);
  if (!judged.some((step) => step.kind === "key" && isSensitiveKey(step.key))) return [];
  const message = `${printPath(path)} looks sensitive, and passes because it is named. Remove it unless the model needs it.`;
  return [{ code: "sensitive_include", path: printPath(path), message }];
}
