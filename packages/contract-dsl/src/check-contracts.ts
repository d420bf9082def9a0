import type { Issue, Place, Problem } from "@factgate/okf";
import { misnamedFiles } from "@factgate/okf/internal";
import { type Contract, explain } from "@factgate/projection";
import type { WrittenContract, WrittenShape } from "./contract-schema.js";
import { ContractSet } from "./contract-set.js";
import { CONTRACT_PREFIX, type ContractFile, readContracts } from "./load-contracts.js";
import { placeOfWarning } from "./places.js";
import { rowsMayDiffer } from "./rows-may-differ.js";
import { sampleDrift } from "./sample-drift.js";
import { claimantsOf, type Sample, samplesFor } from "./samples-for.js";
import { unknownFacts } from "./unknown-facts.js";
import { unknownSources } from "./unknown-sources.js";
import { unseenPaths } from "./unseen-paths.js";

/** What {@link checkContracts} holds a folder against. */
export interface CheckOptions {
  /** Each is held against the contract that it would choose, or against all if nothing says which. */
  readonly samples?: readonly Sample[];
}

/** The state of a folder of contracts. */
export interface CheckReport {
  /** The folder that was read, unless the default ones are both missing. */
  readonly folder: string | undefined;
  /** Those that have no issue. */
  readonly contracts: readonly Contract[];
  /** What would stop `loadContracts`. */
  readonly issues: Issue[];
  /** What loads, but may not do what was meant. */
  readonly warnings: Issue[];
}

/**
 * Reports on all that `loadContracts` would read. It throws only if the root cannot be read.
 *
 * @example
 * const samples = [{ schema: "shop.order", data: { id: 7 } }];
 * const { issues, warnings } = await checkContracts("okf-contracts", { samples });
 */
export async function checkContracts(
  root?: string,
  { samples = [] }: CheckOptions = {},
): Promise<CheckReport> {
  const { files, issues, folders } = await readContracts(root);
  const set = new ContractSet(files.map(({ contract }) => contract));
  const warnings = files.flatMap((file) => warningsOf(file, set, samples));
  const misnamed = await Promise.all(
    folders.map((folder) => misnamedFiles(folder, CONTRACT_PREFIX, "contract")),
  );
  return {
    folder: folders.at(-1),
    contracts: set.contracts,
    issues,
    warnings: [...warnings, ...sampleDrift(files, set, samples), ...misnamed.flat()],
  };
}

function warningsOf(file: ContractFile, set: ContractSet, samples: readonly Sample[]): Issue[] {
  const { contract, value, locate } = file;
  const own = samplesFor(contract, set, samples);
  return [
    ...unseenPaths(file, own).map(locate),
    ...ambiguousMatches(contract, set, own).map(locate),
    ...unknownFacts(file),
    ...unknownSources(contract, set).map(locate),
    ...looseTests(value).map(locate),
    ...standingWarnings(file).map(locate),
  ];
}

/** What `explain` says whatever the sample. */
function standingWarnings({ contract, value }: ContractFile): Problem[] {
  return explain(contract, undefined)
    .filter(({ code }) => code === "sensitive_include" || code === "names_nothing")
    .map((warning) => ({ ...warning, at: placeOfWarning(value, warning, undefined) ?? [] }));
}

function looseTests(written: WrittenContract): Problem[] {
  const inLists = ({ lists = [] }: WrittenShape, at: Place): Problem[] =>
    lists.flatMap((rule, index) => [
      ...rowsMayDiffer(rule.where ?? [], [...at, "lists", index, "where"]),
      ...inLists(rule, [...at, "lists", index]),
    ]);
  return [
    ...rowsMayDiffer(written.match ?? [], ["match"]),
    ...rowsMayDiffer(written.match_arguments ?? [], ["match_arguments"]),
    ...inLists(written, []),
  ];
}

function ambiguousMatches(
  contract: Contract,
  set: ContractSet,
  samples: readonly unknown[],
): Problem[] {
  const claimants = new Set(
    contract.match ? samples.flatMap((data) => claimantsOf(data, set)) : [],
  );
  claimants.delete(contract);
  return [...claimants].map(({ name }) => ({
    code: "ambiguous_match",
    message: `A sample meets this match and that of ${name}. Narrow one.`,
    at: ["match"],
  }));
}
