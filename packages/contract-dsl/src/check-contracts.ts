import type { Issue, Place, Problem } from "@factgate/okf";
import { misnamedFiles } from "@factgate/okf/internal";
import { printPath } from "@factgate/path";
import type { Contract } from "@factgate/projection";
import { explain } from "@factgate/projection";
import { unknownPlaceholders } from "@factgate/projection/internal";
import type { WrittenContract, WrittenShape } from "./contract-schema.js";
import { ContractSet } from "./contract-set.js";
import { type ContractFile, FILE_PREFIX, readContracts } from "./load-contracts.js";
import { mentionsOf } from "./mentions.js";
import { rowsMayDiffer } from "./rows-may-differ.js";
import { sampleDrift } from "./sample-drift.js";
import { claimantsOf, type Sample, samplesFor } from "./samples-for.js";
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

/** Reports on all that `loadContracts` would read. It throws only if the root cannot be read. */
export async function checkContracts(
  root?: string,
  { samples = [] }: CheckOptions = {},
): Promise<CheckReport> {
  const { files, issues, folders } = await readContracts(root);
  const set = new ContractSet(files.map(({ contract }) => contract));
  const warnings = files.flatMap((file) => {
    const own = samplesFor(file.contract, set, samples);
    const unseen = [...unseenPaths(file, own), ...rivals(file.contract, set, own)];
    const risky = [...looseTests(file.value), ...sensitiveIncludes(file)];
    const unknown = [...unknownFacts(file.contract), ...unknownSources(file.contract, set)];
    return [...unseen, ...unknown, ...risky].map(file.locate);
  });
  const misnamed = await Promise.all(
    folders.map((folder) => misnamedFiles(folder, FILE_PREFIX, "contract")),
  );
  return {
    folder: folders.at(-1),
    contracts: set.contracts,
    issues,
    warnings: [...warnings, ...sampleDrift(files, set, samples), ...misnamed.flat()],
  };
}

function unknownFacts(contract: Contract): Problem[] {
  return unknownPlaceholders(contract).map((name) => ({
    code: "unknown_fact",
    message: `{${name}} names no fact, so its segment never shows. Use a fact's key, not its label.`,
    at: ["summary", "template"],
  }));
}

function sensitiveIncludes({ contract, value }: ContractFile): Problem[] {
  const fields = mentionsOf(value).filter(({ at }) => at.at(-1) === "source");
  const places = new Map(
    fields.flatMap(({ paths, at }) => paths.map((one) => [printPath(one), at])),
  );
  return explain(contract, undefined)
    .filter(({ code }) => code === "sensitive_include")
    .map(({ code, path, message }) => ({ code, message, at: places.get(path) ?? [] }));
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

function rivals(contract: Contract, set: ContractSet, samples: readonly unknown[]): Problem[] {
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
