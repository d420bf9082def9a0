import type { Place, Problem } from "@factgate/okf";
import { type Path, parsePath, printPath, readAll } from "@factgate/path";
import { explain } from "@factgate/projection";
import type { WrittenContract, WrittenRule, WrittenShape } from "./contract-schema.js";
import type { ContractFile } from "./load-contracts.js";

/** A path that a contract reads, from the root of a reply, and where the contract says so. */
interface Mention {
  readonly path: Path;
  readonly at: Place;
}

/** The paths that some sample is seen to lack and that no other sample has. */
export function unseenPaths({ contract, value }: ContractFile, samples: unknown[]): Problem[] {
  const missed = samples
    .flatMap((sample) => explain(contract, sample))
    .filter(({ code }) => code === "path_not_found");
  const places = new Map(mentionsOf(value).map(({ path, at }) => [printPath(path), at]));
  return [...new Map(missed.map((warning) => [warning.path, warning])).values()]
    .filter(({ path }) => !samples.some((sample) => has(sample, parsePath(path))))
    .map(({ code, path, message }) => ({ code, message, at: places.get(path) ?? [] }));
}

/** An empty list is there too, although `[]` reaches nothing in it. */
function has(sample: unknown, path: Path): boolean {
  if (path.at(-1)?.kind !== "each") return readAll(sample, path).length > 0;
  return readAll(sample, path.slice(0, -1)).some(Array.isArray);
}

function mentionsOf(written: WrittenContract): Mention[] {
  const rules = (written.lists ?? []).flatMap((rule, index) =>
    ruleMentions(rule, ["lists", index]),
  );
  return [...shapeMentions(written, { path: [], at: [] }), ...rules];
}

function ruleMentions(rule: WrittenRule, at: Place): Mention[] {
  const path = parsePath(rule.path);
  const isFlattened = path.some(({ kind }) => kind === "each");
  const row: Mention = { path: isFlattened ? path : [...path, { kind: "each" }], at };
  return [
    { path, at: [...at, "path"] },
    ...(rule.where ?? []).map((condition) => below(row, condition.path, ["where", condition.path])),
    ...shapeMentions(rule, row),
  ];
}

function shapeMentions({ include = [], dynamic }: WrittenShape, base: Mention): Mention[] {
  const includes = include.map(({ source }, index) =>
    below(base, source, ["include", index, "source"]),
  );
  if (dynamic === undefined) return includes;
  const inside = below(base, dynamic.source, ["dynamic"]);
  return [
    ...includes,
    below(inside, "$", ["source"]),
    ...(dynamic.exclude ?? []).map((path, index) => below(inside, path, ["exclude", index])),
  ];
}

function below(base: Mention, path: string, at: Place): Mention {
  return { path: [...base.path, ...parsePath(path)], at: [...base.at, ...at] };
}
