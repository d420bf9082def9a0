import type { Problem } from "@factgate/okf";
import type { Form } from "@factgate/parsers";
import { parsePath } from "@factgate/path";
import type { Contract } from "@factgate/projection";
import { type ContractIndex, parseRulesBehind } from "@factgate/projection/internal";

/** These have no quoting, so a line break inside a value starts a row of its own. */
const FAKEABLE_FORMS: readonly Form[] = ["key_values", "table", "lines"];

/** Each `{ schema, fact }` under `seen_in` that trusts a fact which text inside a value can fake. */
export function fakeableFacts<Entry extends { contract: Contract }>(
  entries: readonly Entry[],
  index: ContractIndex,
): { entry: Entry; problem: Problem }[] {
  return entries.flatMap((entry) =>
    problemsOf(entry.contract, index).map((problem) => ({ entry, problem })),
  );
}

function problemsOf(contract: Contract, index: ContractIndex): Problem[] {
  return (contract.arguments ?? []).flatMap(({ path, seenIn = [] }) =>
    seenIn.flatMap((source): Problem[] => {
      if (typeof source === "string") return [];
      const { schema, fact } = source;
      const givers = [index.select(schema) ?? [], index.variantsOf(schema)].flat();
      const rule = givers
        .flatMap((giver) => parseRulesBehind(giver, parsePath(fact)))
        .find(({ form }) => FAKEABLE_FORMS.includes(form));
      if (!rule) return [];
      const message = `The fact ${fact} of ${schema} is read as ${rule.form}, where text inside a value can fake it. Have the tool reply in JSON or CSV, or write "seen_in: ${schema}" to trust all of its reply.`;
      return [{ code: "fakeable_fact", message, at: ["arguments", path, "seen_in"] }];
    }),
  );
}
