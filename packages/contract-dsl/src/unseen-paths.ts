import type { Problem } from "@factgate/okf";
import { type Path, parsePath, printPath, readAll } from "@factgate/path";
import { canTake, isWildcard } from "@factgate/path/internal";
import type { Contract } from "@factgate/projection";
import { explainFacts, explainParse, parsedData } from "@factgate/projection/internal";
import type { ContractFile } from "./load-contracts.js";
import { mentionsOf } from "./mentions.js";

/** The paths that some sample is seen to lack and that no other sample has. */
export function unseenPaths(file: ContractFile, samples: unknown[]): Problem[] {
  return [...unseenByParse(file.contract, samples), ...unseenByFacts(file, samples)];
}

function unseenByParse(contract: Contract, samples: unknown[]): Problem[] {
  const missed = samples.flatMap((sample) => explainParse(contract, sample));
  return (contract.parse ?? []).flatMap(({ path }, index) => {
    const warning = missed.find((one) => one.path === path);
    const hasPath = (sample: unknown) => has(parsedData(contract, sample, index), parsePath(path));
    if (!warning || samples.some(hasPath)) return [];
    return [{ code: warning.code, message: warning.message, at: ["parse", path] }];
  });
}

function unseenByFacts({ contract, value }: ContractFile, samples: unknown[]): Problem[] {
  const missed = samples
    .flatMap((sample) => explainFacts(contract, sample))
    .filter(({ code }) => code === "path_not_found");
  const parsed = samples.map((sample) => parsedData(contract, sample));
  const mentions = new Map(mentionsOf(value).map((one) => [printPath(one.paths[0] ?? []), one]));
  return [...new Map(missed.map((warning) => [warning.path, warning])).values()].flatMap(
    ({ code, path, message }) => {
      const { paths, at } = mentions.get(path) ?? { paths: [parsePath(path)], at: [] };
      const isSeen = parsed.some((sample) => paths.some((one) => has(sample, one)));
      return isSeen ? [] : [{ code, message, at }];
    },
  );
}

/** An empty list is there too, although `[]` reaches nothing in it. */
function has(sample: unknown, path: Path): boolean {
  const last = path.at(-1);
  if (!last || !isWildcard(last)) return readAll(sample, path).length > 0;
  return readAll(sample, path.slice(0, -1)).some((value) => canTake(value, last));
}
