import type { Problem } from "@factgate/okf";
import { parsePath } from "@factgate/path";
import type { Contract } from "@factgate/projection";
import { canProduce } from "@factgate/projection/internal";
import type { ContractSet } from "./contract-set.js";

/** Each `{ schema, fact }` under `seen_in` whose schema has contracts, but none with that fact. */
export function unknownSources(contract: Contract, set: ContractSet): Problem[] {
  return (contract.arguments ?? []).flatMap(({ path, seenIn = [] }) =>
    seenIn.flatMap((source): Problem[] => {
      if (typeof source === "string") return [];
      const { schema, fact } = source;
      const givers = [set.select(schema) ?? [], set.variantsOf(schema)].flat();
      if (givers.length === 0 || givers.some((one) => canProduce(one, parsePath(fact)))) return [];
      const message = `${schema} has no fact ${fact}, so no value is ever seen there. Use a fact's key, not its label, and [] after a list.`;
      return [{ code: "unknown_fact", message, at: ["arguments", path, "seen_in"] }];
    }),
  );
}
