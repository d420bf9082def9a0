import type { Issue } from "@factgate/okf";
import { project } from "@factgate/projection";
import { describeDrift } from "@factgate/projection/internal";
import type { ContractSet } from "./contract-set.js";
import type { ContractFile } from "./load-contracts.js";
import { placeOfDrift } from "./places.js";
import { dataFor, isSampleFor, type Sample } from "./samples-for.js";

/** The drift of each sample on its own, so that an old sample cannot hide a new one. */
export function sampleDrift(
  files: readonly ContractFile[],
  set: ContractSet,
  samples: readonly Sample[],
): Issue[] {
  return samples.flatMap((sample, index) => {
    const tried = files
      .filter(({ contract }) => isSampleFor(contract, set, sample))
      .map((file) => ({ file, ...project(file.contract, dataFor(file.contract, sample)) }));
    // A sample that does not say whose it is belongs to the contracts that get a fact from it.
    const fed = tried.filter(({ display }) => Object.keys(display).length > 0);
    if (fed.some(({ drift }) => drift === undefined)) return [];

    const name = sample.name ?? `Sample ${index + 1}`;
    return (fed.length > 0 ? fed : tried).flatMap(({ file, drift = [] }) =>
      drift.map((one) => {
        const at = placeOfDrift(file.value, one, dataFor(file.contract, sample)) ?? [];
        const message = `${name}: ${describeDrift(one)}`;
        return file.locate({ code: one.code, message, at });
      }),
    );
  });
}
