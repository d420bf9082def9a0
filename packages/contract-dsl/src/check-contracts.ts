import { type Issue, misnamedFiles, type Problem } from "@factgate/okf";
import { type Contract, schemaIdOf, unknownPlaceholders } from "@factgate/projection";
import { ContractSet } from "./contract-set.js";
import { FILE_PREFIX, readContracts } from "./load-contracts.js";
import { unseenPaths } from "./unseen-paths.js";

/** What {@link checkContracts} holds a folder against. */
export interface CheckOptions {
  /** Replies. Each is held against the contract it selects, or against all if it has no schema id. */
  readonly samples?: readonly unknown[];
}

/** The state of a folder of contracts. */
export interface CheckReport {
  /** Those that have no issue. */
  readonly contracts: readonly Contract[];
  /** What would stop `loadContracts`. */
  readonly issues: Issue[];
  /** `unknown_fact`, `path_not_found` and `misnamed_file`. */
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
    const fitting = samples.filter((sample) => {
      const id = schemaIdOf(sample);
      return id === null || set.select(id) === file.contract;
    });
    return [...unseenPaths(file, fitting), ...unknownFacts(file.contract)].map(file.locate);
  });
  const misnamed = await Promise.all(
    folders.map((folder) => misnamedFiles(folder, FILE_PREFIX, "contract")),
  );
  return { contracts: set.contracts, issues, warnings: [...warnings, ...misnamed.flat()] };
}

function unknownFacts(contract: Contract): Problem[] {
  return unknownPlaceholders(contract).map((name) => ({
    code: "unknown_fact",
    message: `{${name}} names no fact, so its segment never shows. Use a fact's key, not its label.`,
    at: ["summary", "template"],
  }));
}
