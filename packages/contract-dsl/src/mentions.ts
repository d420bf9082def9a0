import type { Place } from "@factgate/okf";
import { type Path, parsePath } from "@factgate/path";
import type { DriftCode } from "@factgate/projection";
import { pathFromRoot } from "@factgate/projection/internal";
import type { WrittenContract, WrittenRule, WrittenShape } from "./contract-schema.js";

/** A path that a contract reads, and where the contract says so. */
export interface Mention {
  /** From the root of a reply: the path, and then its other spellings. */
  readonly paths: readonly Path[];
  readonly written: string;
  readonly at: Place;
  /** The drift that can come of it. */
  readonly drifts: readonly DriftCode[];
}

export function mentionsOf(written: WrittenContract): Mention[] {
  const rules = (written.lists ?? []).flatMap((rule, index) =>
    ruleMentions(rule, ["lists", index]),
  );
  return [...shapeMentions(written, []), ...rules];
}

function ruleMentions(rule: WrittenRule, at: Place): Mention[] {
  const tests = (rule.where ?? []).map(
    ({ path }): Mention => ({
      paths: [pathFromRoot(path, rule.path)],
      written: path,
      at: [...at, "where", path],
      drifts: ["where_path_missing"],
    }),
  );
  const list: Mention = {
    paths: [parsePath(rule.path)],
    written: rule.path,
    at: [...at, "path"],
    drifts: rule.required ? ["empty_rows", "missing_required"] : ["empty_rows"],
  };
  return [list, ...tests, ...shapeMentions(rule, at, rule.path)];
}

function shapeMentions({ include = [], dynamic }: WrittenShape, at: Place, list?: string) {
  const includes = include.map((field, index) =>
    fieldMention(field, [...at, "include", index], list),
  );
  if (dynamic === undefined) return includes;
  const open = fieldMention(dynamic, [...at, "dynamic"], list);
  const excludes = (dynamic.exclude ?? []).map(
    (excluded, index): Mention => ({
      paths: open.paths.map((path) => [...path, ...parsePath(excluded)]),
      written: excluded,
      at: [...at, "dynamic", "exclude", index],
      drifts: [],
    }),
  );
  return [...includes, open, ...excludes];
}

function fieldMention(
  field: { source: string | string[]; required?: boolean; type?: string },
  at: Place,
  list: string | undefined,
): Mention {
  const sources = [field.source].flat();
  const drifts: DriftCode[] = [];
  if (field.required) drifts.push("missing_required");
  if (field.type) drifts.push("wrong_type");
  return {
    paths: sources.map((text) => pathFromRoot(text, list)),
    written: sources[0] ?? "$",
    at: [...at, "source"],
    drifts,
  };
}
