import { type Path, parsePath } from "@factgate/path";
import { startsOf } from "@factgate/path/internal";
import type { Contract, ListRule, Shape } from "./contract.js";
import type { Drift } from "./drift.js";
import { pathFromStarts, plainFactsOf } from "./fields.js";

/** Says whether `type` or `parse` removed some values, so that their total would be of a part. */
export type LossTest = (drift: readonly Drift[]) => boolean;

/** A field that gives some of the values. */
interface Origin {
  /** Its first source as written, by which drift names it. */
  readonly written: string;
  /** Where the values stand in a reply, from its root. */
  readonly paths: readonly Path[];
}

/** The test for the values at a path in the facts. */
export function planLossTest(contract: Contract, path: Path): LossTest {
  const origins = originsAt(contract, path, [[]]);
  const inReply = origins.flatMap(({ paths }) => paths);
  const fields = new Set(origins.map(({ written }) => written));
  const parsed = new Set(
    (contract.parse ?? [])
      .map((rule) => rule.path)
      .filter((written) => inReply.some((one) => mayOverlap(one, parsePath(written)))),
  );
  const isLoss = ({ code, path: written }: Drift): boolean =>
    (code === "wrong_type" && fields.has(written)) ||
    (code === "not_parsed" && parsed.has(written));
  return (drift) => drift.some(isLoss);
}

function originsAt(shape: Shape | ListRule, path: Path, starts: readonly Path[]): Origin[] {
  const [first, ...inside] = path;
  if (first?.kind !== "key") return [];
  const list = shape.lists?.find(({ key }) => key === first.key);
  if (list) {
    return list.rules.flatMap((rule) => {
      const inner = startsOf(parsePath(rule.path), starts);
      // A row that could not be tested is lost with all its values.
      const tested = rule.where.map(({ path: written }) => ({
        written,
        paths: [pathFromStarts(written, inner)],
      }));
      return [...originsAt(rule, inside.slice(1), inner), ...tested];
    });
  }

  const facts = "path" in shape ? plainFactsOf(shape) : shape.include;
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
