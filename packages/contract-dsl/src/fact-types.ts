import { getOwn, isObject } from "@factgate/path/internal";
import { type Contract, compileFacts, type ListRule, type ValueType } from "@factgate/projection";
import { TEXT_KEY } from "@factgate/projection/internal";
import type { ContractSet } from "./contract-set.js";
import { type Sample, samplesFor } from "./samples-for.js";

/** What decides the type of a field or of a list of rows. */
interface Fact {
  readonly key: string;
  readonly type?: ValueType;
  readonly hide?: string;
  readonly rules?: readonly ListRule[];
}

const OBJECT = "Record<string, unknown>";
const SCALAR = "string | number | boolean";
const DECLARED: Record<ValueType, string> = {
  string: "string",
  number: "number",
  boolean: "boolean",
  list: "unknown[]",
  object: OBJECT,
  scalar: `${SCALAR} | (${SCALAR} | null)[]`,
};

/**
 * A TypeScript module with a type for each contract's facts, and `FactsBySchema` for `projectAll`.
 *
 * @example
 * await writeFile("facts.ts", factTypes(await loadContracts("okf-contracts")));
 */
export function factTypes(set: ContractSet, samples: readonly Sample[] = []): string {
  const taken = new Set<string>();
  const named = set.contracts.map((contract) => ({
    contract,
    name: freeTypeName(contract, taken),
  }));
  const types = named.map(({ contract, name }) => {
    const facts = samplesFor(contract, set, samples).map(compileFacts(contract));
    return `export interface ${name} ${factsType(contract, facts)}\n`;
  });
  const bySchema = named.flatMap(({ contract: { schema }, name }) =>
    schema === undefined ? [] : `${quote(schema)}: ${name};`,
  );
  const header = "// Written by factgate contract types. Edit the contracts instead.\n";
  return [header, ...types, `export interface FactsBySchema ${block(bySchema)}\n`].join("\n");
}

function freeTypeName({ name }: Contract, taken: Set<string>): string {
  const words = name.replace(/(^|\/)contract__/, "$1").match(/[A-Za-z\d가-힣]+/g) ?? [];
  const joined = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
  const stem = `${joined.replace(/^\d/, "_$&")}Facts`;
  let candidate = stem;
  for (let number = 2; taken.has(candidate); number++) candidate = `${stem}${number}`;
  taken.add(candidate);
  return candidate;
}

function factsType(contract: Contract, facts: readonly unknown[]): string {
  const text: Fact[] = contract.text ? [{ key: TEXT_KEY, type: "string" }] : [];
  return objectType([...contract.include, ...contract.lists, ...text], facts);
}

/** Every fact is optional, since a reply may lack it. Rules that share an output may share a key. */
function objectType(facts: readonly Fact[], objects: readonly unknown[]): string {
  const members = [...new Set(facts.map(({ key }) => key))].map((key) => {
    const values = valuesAt(objects, key);
    const types = facts
      .filter((fact) => fact.key === key)
      .flatMap((fact) => typesOfFact(fact, values));
    return `${quote(key)}?: ${union(types)};`;
  });
  return block(members);
}

function typesOfFact({ rules, type, hide }: Fact, values: readonly unknown[]): string[] {
  if (rules) return [`${objectType(rules.flatMap(factsOfRow), values.flat())}[]`];
  if (hide === undefined) return type ? [DECLARED[type], "null"] : typesOfValues(values);
  const isSingle = type !== undefined && type !== "list" && type !== "scalar";
  return isSingle ? ["string", "null"] : ["string", "null", "(string | null)[]"];
}

function factsOfRow(rule: ListRule): Fact[] {
  const rowKey: Fact[] = rule.keyAs ? [{ ...rule.keyAs, type: "string" }] : [];
  return [...rowKey, ...rule.include, ...(rule.lists ?? [])];
}

function typesOfValues(values: readonly unknown[]): string[] {
  if (values.every((value) => value === null)) return ["unknown"];
  const lists = values.filter(Array.isArray);
  const others = values.filter((value) => !Array.isArray(value)).map(typeOfItem);
  if (lists.length === 0) return others;
  const item = union(typesOfValues(lists.flat()));
  return [...others, item.includes("|") ? `(${item})[]` : `${item}[]`];
}

function typeOfItem(value: unknown): string {
  if (value === null) return "null";
  return isObject(value) ? OBJECT : typeof value;
}

function union(types: readonly string[]): string {
  return types.includes("unknown") ? "unknown" : [...new Set(types)].join(" | ");
}

function valuesAt(objects: readonly unknown[], key: string): unknown[] {
  return objects.map((object) => getOwn(object, key)).filter((value) => value !== undefined);
}

function block(lines: readonly string[]): string {
  return lines.length === 0 ? "{}" : `{\n${lines.join("\n").replace(/^/gm, "  ")}\n}`;
}

/** JSON leaves two line separators bare, at which TypeScript would end the line. */
function quote(text: string): string {
  return JSON.stringify(text).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
}
