import { getOwn, isObject, pointerTo, type Violation } from "@factgate/path/internal";
import { Check } from "typebox/schema";
import { entriesOf, itemsOf } from "../json.js";
import { withCompanions } from "../keywords.js";
import { compilePattern } from "../pattern.js";
import { MAX_VIOLATIONS } from "../violation.js";
import { hasFormat } from "./formats.js";
import { messageFor, missingProperty, UNDECLARED_PROPERTY } from "./messages.js";
import type { Normalized, Plain, PlainObject } from "./normalize.js";

/** Walked here, or checked along with another keyword. */
const NOT_CHECKED_ALONE = new Set([
  ...["properties", "required", "additionalProperties", "items"],
  ...["then", "else", "additionalItems", "minContains", "maxContains"],
]);

interface Search {
  readonly definitions: Normalized["definitions"];
  /** Branches share their definitions. Without this, nested unions would take exponential time. */
  readonly known: Map<string, Map<unknown, Violation[]>>;
}

/** Walks to a value's faults. TypeBox judges each keyword; its own error list is exponential. */
export function findFaults({ schema, definitions }: Normalized, value: unknown): Violation[] {
  const faults = faultsOf(schema, value, { definitions, known: new Map() });
  return faults.map((fault) => ({ ...fault, path: `#${fault.path}` }));
}

/** Paths start at `value`, so that a result holds wherever the value stands. */
function faultsOf(schema: Plain, value: unknown, search: Search): Violation[] {
  if (typeof schema === "boolean") return schema ? [] : [here("not", "No value is allowed here.")];
  if (schema.$ref !== undefined) return faultsOfDefinition(schema.$ref, value, search);
  if (schema.anyOf) return closest(schema.anyOf.map((branch) => faultsOf(branch, value, search)));

  const faults = keywordFaults(schema, value, search);
  const wrongType = faults.find(({ rule }) => rule === "type");
  if (wrongType) return [wrongType];
  if (isObject(value)) addObjectFaults(faults, schema, value, search);
  if (Array.isArray(value)) addItemFaults(faults, schema, value, search);
  return faults.slice(0, MAX_VIOLATIONS);
}

function faultsOfDefinition(name: string, value: unknown, search: Search): Violation[] {
  const known = search.known.get(name) ?? new Map<unknown, Violation[]>();
  search.known.set(name, known);
  const faults = known.get(value) ?? faultsOf(search.definitions[name] ?? true, value, search);
  known.set(value, faults);
  return faults;
}

function keywordFaults(schema: PlainObject, value: unknown, { definitions }: Search): Violation[] {
  const isTuple = Array.isArray(schema.items);
  return Object.keys(schema)
    .filter((keyword) => !NOT_CHECKED_ALONE.has(keyword) || (keyword === "items" && isTuple))
    .filter((keyword) => {
      const group = withCompanions(keyword).filter((one) => one in schema);
      return !Check(definitions, Object.fromEntries(group.map((one) => [one, schema[one]])), value);
    })
    .filter((keyword) => keyword !== "multipleOf" || !isDecimalMultiple(value, schema.multipleOf))
    .filter((keyword) => keyword !== "format" || !hasFormat(value, schema.format))
    .map((keyword) => here(keyword, messageFor(keyword, schema[keyword])));
}

/** TypeBox allows a fixed error, which an amount such as 1234567.89 in steps of 0.01 outgrows. */
function isDecimalMultiple(value: unknown, step: unknown): boolean {
  const steps = Number(value) / Number(step);
  const error = Math.abs(steps - Math.round(steps));
  return !Number.isInteger(step) && error <= 2 * Number.EPSILON * Math.abs(steps);
}

function addObjectFaults(
  faults: Violation[],
  schema: PlainObject,
  value: object,
  search: Search,
): void {
  const { properties = {}, required = [], additionalProperties = true } = schema;
  for (const name of required.filter((one) => getOwn(value, one) === undefined)) {
    faults.push(here("required", missingProperty(name)));
  }
  const patterns = entriesOf(schema.patternProperties).map(([source]) => compilePattern(source));
  for (const [key, item] of Object.entries(value)) {
    if (faults.length >= MAX_VIOLATIONS) return;
    const declared = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (declared === undefined && patterns.some((pattern) => pattern?.test(key))) continue;
    const found =
      declared === undefined && additionalProperties === false
        ? [here("additionalProperties", UNDECLARED_PROPERTY)]
        : faultsOf(declared ?? additionalProperties, item, search);
    faults.push(...below(key, found));
  }
}

function addItemFaults(
  faults: Violation[],
  schema: PlainObject,
  list: unknown[],
  search: Search,
): void {
  if (schema.items === undefined || Array.isArray(schema.items)) return;
  for (let index = itemsOf(schema.prefixItems).length; index < list.length; index++) {
    if (faults.length >= MAX_VIOLATIONS) return;
    faults.push(...below(index, faultsOf(schema.items, list[index], search)));
  }
}

/** The faults of the branch that was most likely meant. */
function closest(branches: Violation[][]): Violation[] {
  return branches.reduce((best, faults) => (distanceOf(faults) < distanceOf(best) ? faults : best));
}

/** How badly a value misses a schema. The paths start at the value. */
export function distanceOf(faults: readonly Violation[]): number {
  return faults.reduce((sum, fault) => sum + weightOf(fault), 0);
}

/** The wrong type rules a branch out. The wrong tag, as in `kind: "cat"`, nearly does; an enum may be one. */
function weightOf({ path, rule }: Violation): number {
  if (path === "" && rule === "type") return MAX_VIOLATIONS ** 3;
  if (path.lastIndexOf("/") > 0) return 1;
  if (rule === "const") return MAX_VIOLATIONS ** 2;
  return rule === "enum" ? MAX_VIOLATIONS : 1;
}

function here(rule: string, message: string): Violation {
  return { path: "", rule, message };
}

function below(key: string | number, faults: readonly Violation[]): Violation[] {
  return faults.map((fault) => ({ ...fault, path: pointerTo("", key) + fault.path }));
}
