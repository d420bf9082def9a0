import type { Problem } from "@factgate/okf";
import type { Contract } from "@factgate/projection";

/** Each entry whose `schema` an earlier one has, with a problem that names both files. */
export function duplicateSchemas<Entry extends { file: string; contract: Contract }>(
  entries: readonly Entry[],
): { entry: Entry; problem: Problem }[] {
  const owners = new Map<string, Entry>();
  return entries.flatMap((entry) => {
    const { schema } = entry.contract;
    if (schema === undefined) return [];
    const owner = owners.get(schema);
    if (owner === undefined) {
      owners.set(schema, entry);
      return [];
    }
    const message = `${owner.file} and ${entry.file} have the same schema. Change or remove one.`;
    return [{ entry, problem: { code: "duplicate_schema", message, at: ["schema"] } }];
  });
}
