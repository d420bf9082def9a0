import { type Path, parsePath } from "@factgate/path";
import { startsOf } from "@factgate/path/internal";
import type { Contract, ListRule, ParseRule, Shape } from "./contract.js";
import { pathFromStarts, plainFactsOf } from "./fields.js";

/** A field that gives some of the values. */
interface Origin {
  /** Its first source as written, by which drift names it. */
  readonly written: string;
  /** Where the values stand in a reply, from its root. */
  readonly paths: readonly Path[];
  /** Whether it only chooses their rows. */
  readonly isTest?: boolean;
}

/** The entries of `parse` that give the facts at or below a path. */
export function parseRulesBehind(contract: Contract, path: Path): ParseRule[] {
  const fields = originsAt(contract, path, [[]]).filter(({ isTest }) => !isTest);
  return parseRulesAt(contract, fields);
}

export function parseRulesAt({ parse = [] }: Contract, origins: readonly Origin[]): ParseRule[] {
  const inReply = origins.flatMap(({ paths }) => paths);
  return parse.filter(({ path }) => inReply.some((one) => mayOverlap(one, parsePath(path))));
}

export function originsAt(shape: Shape | ListRule, path: Path, starts: readonly Path[]): Origin[] {
  const [first, ...inside] = path;
  const facts = "path" in shape ? plainFactsOf(shape) : shape.include;
  if (first === undefined || first.kind === "values") {
    return [...facts, ...(shape.lists ?? [])].flatMap(({ key }) =>
      originsAt(shape, [{ kind: "key", key }, ...inside], starts),
    );
  }
  if (first.kind !== "key") return [];
  const list = shape.lists?.find(({ key }) => key === first.key);
  if (list) {
    return list.rules.flatMap((rule) => {
      const inner = startsOf(parsePath(rule.path), starts);
      // A row that could not be tested is lost with all its values.
      const tested = rule.where.map(({ path: written }) => ({
        written,
        paths: [pathFromStarts(written, inner)],
        isTest: true,
      }));
      return [...originsAt(rule, inside.slice(1), inner), ...tested];
    });
  }

  const fact = facts.find(({ key }) => key === first.key);
  if (!fact) return [];
  // A row's key has no source, and is lost with its row.
  const sources = "source" in fact ? [fact.source].flat() : ["$"];
  const paths = sources.map((source) => [...pathFromStarts(source, starts), ...inside]);
  return [{ written: sources[0] ?? "$", paths }];
}

/** Whether one path may lead through the other. Lists are looked through, as a total does. */
function mayOverlap(one: Path, other: Path): boolean {
  const otherSteps = withoutListSteps(other);
  return withoutListSteps(one).every((step, at) => {
    const beside = otherSteps[at];
    return step.kind !== "key" || beside?.kind !== "key" || step.key === beside.key;
  });
}

function withoutListSteps(path: Path): Path {
  return path.filter(({ kind }) => kind === "key" || kind === "values");
}
