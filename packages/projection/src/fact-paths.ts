import type { Path } from "@factgate/path";
import type { Contract, Include, List, ListRule, Named, Shape } from "./contract.js";
import { plainFactsOf, TEXT_KEY } from "./fields.js";
import { type Placeholder, parseTemplate, placeholdersOf, type Total } from "./template.js";

type Fact = Include | Named | List;

const RESULTS = { kind: "key", key: "results" } as const;

/** Where in the facts a placeholder is looked for, in order. */
export function placesOf(contract: Contract, { name, path, total }: Placeholder): Path[] {
  const isKey = [...contract.include, ...contract.lists].some(({ key }) => key === name);
  const bySource = isKey
    ? undefined
    : contract.include.find(({ source }) => [source].flat().includes(name));
  const own: Path[] = bySource ? [[{ kind: "key", key: bySource.key }], path] : [path];
  return [...own, [RESULTS, total ? { kind: "each" } : { kind: "index", index: 0 }, ...path]];
}

/** Whether some reply could give this contract's facts a value at `path`. */
export function canProduce(contract: Contract, path: Path): boolean {
  const [first] = path;
  if (first?.kind !== "key") return first === undefined || first.kind === "values";
  const isText = contract.text !== undefined && first.key === TEXT_KEY;
  return isText || factsAt(contract, path).length > 0;
}

/** The placeholders of the summary that no reply can fill, as written. */
export function unknownPlaceholders(contract: Contract): string[] {
  const unknown = placeholdersOf(parseTemplate(contract.summary ?? "")).filter(
    (placeholder) => !placesOf(contract, placeholder).some((path) => canProduce(contract, path)),
  );
  return [...new Set(unknown.map(({ name }) => name))];
}

/** Each fact that the summary works a total out from. */
export function totalledFacts(contract: Contract): { fact: Fact; total: Total }[] {
  return placeholdersOf(parseTemplate(contract.summary ?? "")).flatMap((placeholder) => {
    const { total } = placeholder;
    if (!total) return [];
    const facts = placesOf(contract, placeholder).flatMap((path) => factsAt(contract, path));
    return facts.map((fact) => ({ fact, total }));
  });
}

/** The facts that a path ends at, or leads into. */
function factsAt(shape: Shape | ListRule, [first, row, ...inner]: Path): Fact[] {
  if (first?.kind !== "key") return [];
  const list = shape.lists?.find(({ key }) => key === first.key);
  if (!list) {
    const facts = "path" in shape ? plainFactsOf(shape) : shape.include;
    return facts.filter(({ key }) => key === first.key);
  }
  if (row?.kind === "key") return [];
  return inner.length === 0 ? [list] : list.rules.flatMap((rule) => factsAt(rule, inner));
}
