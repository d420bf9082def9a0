import { getOwn, isObject } from "@factgate/path/internal";
import { type Contract, compileFacts, type ValueType } from "@factgate/projection";
import { type Field, fieldsOf } from "@factgate/projection/internal";
import type { ContractSet } from "./contract-set.js";
import { type Sample, samplesFor } from "./samples-for.js";

const OBJECT = "Record<string, unknown>";
const DECLARED: Record<ValueType, string> = {
  string: "string",
  number: "number",
  boolean: "boolean",
  list: "unknown[]",
  object: OBJECT,
};

/** A TypeScript module with a type for each contract's facts, and `FactsBySchema` for `projectAll`. */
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
  const lists = contract.lists.map(({ key, rules }) => {
    const rows = valuesAt(facts, key).flat();
    return `${quote(key)}?: ${block(members(rules.flatMap(fieldsOf), rows))}[];`;
  });
  return block([...members(fieldsOf(contract), facts), ...lists]);
}

/** Every fact is optional, since a reply may lack it. Rules that share an output may share a key. */
function members(fields: readonly Field[], objects: readonly unknown[]): string[] {
  return [...new Set(fields.map(({ key }) => key))].map((key) => {
    const types = fields
      .filter((field) => field.key === key)
      .flatMap((field) =>
        "type" in field && field.type
          ? [DECLARED[field.type], "null"]
          : typesOf(valuesAt(objects, key)),
      );
    return `${quote(key)}?: ${union(types)};`;
  });
}

function typesOf(values: readonly unknown[]): string[] {
  if (values.every((value) => value === null)) return ["unknown"];
  const lists = values.filter(Array.isArray);
  const others = values.filter((value) => !Array.isArray(value)).map(typeOfItem);
  if (lists.length === 0) return others;
  const item = union(typesOf(lists.flat()));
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
