import type { Path } from "@factgate/path";
import type { Contract } from "./contract.js";
import { fieldsOf } from "./fields.js";
import { type Placeholder, parseTemplate, placeholdersOf } from "./template.js";

const FIRST_RESULT: Path = [
  { kind: "key", key: "results" },
  { kind: "index", index: 0 },
];

/** Where in the facts a placeholder is looked for, in order. */
export function placesOf(contract: Contract, { name, path }: Placeholder): Path[] {
  const isKey = [...fieldsOf(contract), ...contract.lists].some(({ key }) => key === name);
  const bySource = isKey
    ? undefined
    : contract.include.find(({ source }) => [source].flat().includes(name));
  const own: Path[] = bySource ? [[{ kind: "key", key: bySource.key }], path] : [path];
  return [...own, [...FIRST_RESULT, ...path]];
}

/** Whether some reply could give this contract's facts a value at `path`. */
export function canProduce(contract: Contract, path: Path): boolean {
  const [root, row, field] = path;
  if (root?.kind !== "key") return root === undefined;
  const list = contract.lists.find(({ key }) => key === root.key);
  if (!list) return fieldsOf(contract).some(({ key }) => key === root.key);
  if (row?.kind === "key") return false;
  if (field?.kind !== "key") return field === undefined;
  return list.rules.flatMap(fieldsOf).some(({ key }) => key === field.key);
}

/** The placeholders of the summary that no reply can fill, as written. */
export function unknownPlaceholders(contract: Contract): string[] {
  const unknown = placeholdersOf(parseTemplate(contract.summary ?? "")).filter(
    (placeholder) => !placesOf(contract, placeholder).some((path) => canProduce(contract, path)),
  );
  return [...new Set(unknown.map(({ name }) => name))];
}
