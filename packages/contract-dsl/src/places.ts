// Warnings and drift name a path in the reply. This finds the key of the contract that caused them.
import type { Place } from "@factgate/okf";
import { printPath } from "@factgate/path";
import { type Contract, type Drift, explain, project, type Warning } from "@factgate/projection";
import { explainParse, schemaIdOf } from "@factgate/projection/internal";
import { buildContract } from "./build-contract.js";
import type { WrittenContract, WrittenShape } from "./contract-schema.js";
import { type Mention, mentionsOf } from "./mentions.js";

const indexes = new WeakMap<WrittenContract, Map<string, Mention[]>>();

/** The place of a warning that `explain` gave for `data`. */
export function placeOfWarning(
  written: WrittenContract,
  { code, path, message }: Warning,
  data: unknown,
): Place | undefined {
  if (code === "schema_mismatch") {
    if (schemaIdOf(data) === null) return ["match"];
    return [written.schema === undefined ? "schema_prefixes" : "schema"];
  }
  if (code === "names_nothing") return ["type"];
  if (written.parse instanceof Map && written.parse.has(path)) {
    const ofParse = explainParse(buildContract(written, "part"), data);
    if (ofParse.some((one) => one.message === message)) return ["parse", path];
  }
  return placeOfCause(written, mentionsAt(written, path), (part) =>
    explain(part, data).some((one) => one.code === code && one.message === message),
  );
}

/** The place of drift in `data`. That a reply gave no fact at all is the fault of no one key. */
export function placeOfDrift(
  written: WrittenContract,
  { code, path }: Drift,
  data: unknown,
): Place | undefined {
  if (code === "not_parsed") return written.parse && ["parse", path];
  const suspects = mentionsAt(written, path).filter(
    (mention) => mention.written === path && mention.drifts.includes(code),
  );
  return placeOfCause(written, suspects, (part) =>
    (project(part, data).drift ?? []).some((one) => one.code === code && one.path === path),
  );
}

/** Those that have this path, from the root or as written. There may be thousands of findings. */
function mentionsAt(written: WrittenContract, path: string): Mention[] {
  const index = indexes.get(written) ?? indexByPath(mentionsOf(written));
  indexes.set(written, index);
  return index.get(path) ?? [];
}

function indexByPath(mentions: readonly Mention[]): Map<string, Mention[]> {
  const index = new Map<string, Mention[]>();
  for (const mention of mentions) {
    for (const path of new Set([mention.written, ...mention.paths.map(printPath)])) {
      const same = index.get(path) ?? [];
      same.push(mention);
      index.set(path, same);
    }
  }
  return index;
}

/** Several keys may name one path, such as `id` at the root and in a row. Each is then tried alone. */
function placeOfCause(
  written: WrittenContract,
  suspects: readonly Mention[],
  isFaulty: (part: Contract) => boolean,
): Place | undefined {
  const isCause = ({ at }: Mention) =>
    isFaulty(buildContract({ ...narrowTo(written, at), summary: undefined }, "part"));
  const cause = suspects.length > 1 ? suspects.find(isCause) : undefined;
  return (cause ?? suspects[0])?.at;
}

/** The shape without the fields and lists that are not on the way to a place. */
function narrowTo<Shape extends WrittenShape>(shape: Shape, [key, index, ...rest]: Place): Shape {
  if (key === "path") return shape;
  const chosen = <Item>(name: string, items: readonly Item[] = []) =>
    key === name && typeof index === "number" ? items.slice(index, index + 1) : [];
  return {
    ...shape,
    include: chosen("include", shape.include),
    dynamic: key === "dynamic" ? shape.dynamic : undefined,
    lists: chosen("lists", shape.lists).map((rule) => narrowTo(rule, rest)),
  };
}
