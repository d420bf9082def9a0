import { type Issue, misnamedFiles, type Problem } from "@factgate/okf";
import { type Contract, unknownPlaceholders } from "@factgate/projection";
import type { WrittenContract } from "./contract-schema.js";
import { ContractSet } from "./contract-set.js";
import { FILE_PREFIX, readContracts } from "./load-contracts.js";
import { rowsMayDiffer } from "./rows-may-differ.js";
import { samplesFor } from "./samples-for.js";
import { unseenPaths } from "./unseen-paths.js";

/** What {@link checkContracts} holds a folder against. */
export interface CheckOptions {
  /** Replies. Each is held against the contract it selects, or against all if it has no schema id. */
  readonly samples?: readonly unknown[];
}

/** The state of a folder of contracts. */
export interface CheckReport {
  /** The folder that was read, unless the default ones are both missing. */
  readonly folder: string | undefined;
  /** Those that have no issue. */
  readonly contracts: readonly Contract[];
  /** What would stop `loadContracts`. */
  readonly issues: Issue[];
  /** `unknown_fact`, `path_not_found`, `rows_may_differ` and `misnamed_file`. */
  readonly warnings: Issue[];
}

/** Reports on all that `loadContracts` would read. It throws only if the root cannot be read. */
export async function checkContracts(
  root?: string,
  { samples = [] }: CheckOptions = {},
): Promise<CheckReport> {
  const { files, issues, folders } = await readContracts(root);
  const set = new ContractSet(files.map(({ contract }) => contract));
  const warnings = files.flatMap((file) => {
    const unseen = unseenPaths(file, samplesFor(file.contract, set, samples));
    return [...unseen, ...unknownFacts(file.contract), ...looseTests(file.value)].map(file.locate);
  });
  const misnamed = await Promise.all(
    folders.map((folder) => misnamedFiles(folder, FILE_PREFIX, "contract")),
  );
  return {
    folder: folders.at(-1),
    contracts: set.contracts,
    issues,
    warnings: [...warnings, ...misnamed.flat()],
  };
}

function unknownFacts(contract: Contract): Problem[] {
  return unknownPlaceholders(contract).map((name) => ({
    code: "unknown_fact",
    message: `{${name}} names no fact, so its segment never shows. Use a fact's key, not its label.`,
    at: ["summary", "template"],
  }));
}

function looseTests({ match = [], lists = [] }: WrittenContract): Problem[] {
  const inLists = lists.flatMap(({ where = [] }, index) =>
    rowsMayDiffer(where, ["lists", index, "where"]),
  );
  return [...rowsMayDiffer(match, ["match"]), ...inLists];
}
