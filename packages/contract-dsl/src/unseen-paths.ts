import type { Place, Problem } from "@factgate/okf";
import { type Path, parsePath, printPath, readAll } from "@factgate/path";
import { explain } from "@factgate/projection";
import { pathFromRoot } from "@factgate/projection/internal";
import type { WrittenContract, WrittenRule, WrittenShape } from "./contract-schema.js";
import type { ContractFile } from "./load-contracts.js";

/** A path that a contract reads, from the root of a reply, and where the contract says so. */
interface Mention {
  /** The path, and then its other spellings. */
  readonly paths: readonly Path[];
  readonly at: Place;
}

/** The paths that some sample is seen to lack and that no other sample has. */
export function unseenPaths({ contract, value }: ContractFile, samples: unknown[]): Problem[] {
  const missed = samples
    .flatMap((sample) => explain(contract, sample))
    .filter(({ code }) => code === "path_not_found");
  const mentions = new Map(mentionsOf(value).map((one) => [printPath(one.paths[0] ?? []), one]));
  return [...new Map(missed.map((warning) => [warning.path, warning])).values()].flatMap(
    ({ code, path, message }) => {
      const { paths, at } = mentions.get(path) ?? { paths: [parsePath(path)], at: [] };
      const isSeen = samples.some((sample) => paths.some((one) => has(sample, one)));
      return isSeen ? [] : [{ code, message, at }];
    },
  );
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
  return [...shapeMentions(written, []), ...rules];
}

function ruleMentions(rule: WrittenRule, at: Place): Mention[] {
  const tests = (rule.where ?? []).map(({ path }) => ({
    paths: [pathFromRoot(path, rule.path)],
    at: [...at, "where", path],
  }));
  return [
    { paths: [parsePath(rule.path)], at: [...at, "path"] },
    ...tests,
    ...shapeMentions(rule, at, rule.path),
  ];
}

function shapeMentions(
  { include = [], dynamic }: WrittenShape,
  at: Place,
  list?: string,
): Mention[] {
  const pathsOf = (source: string | string[]) =>
    [source].flat().map((text) => pathFromRoot(text, list));
  const includes = include.map(({ source }, index) => ({
    paths: pathsOf(source),
    at: [...at, "include", index, "source"],
  }));
  if (dynamic === undefined) return includes;
  const paths = pathsOf(dynamic.source);
  const excludes = (dynamic.exclude ?? []).map((excluded, index) => ({
    paths: paths.map((path) => [...path, ...parsePath(excluded)]),
    at: [...at, "dynamic", "exclude", index],
  }));
  return [...includes, { paths, at: [...at, "dynamic", "source"] }, ...excludes];
}
