import type { Place } from "@factgate/okf";
import { type Condition, type Path, parsePath } from "@factgate/path";
import { itemsAt, startsOf } from "@factgate/path/internal";
import type { DriftCode } from "@factgate/projection";
import { pathFromStarts } from "@factgate/projection/internal";
import type { WrittenRule, WrittenShape } from "./contract-schema.js";

/** A path that a contract reads, and where the contract says so. */
export interface Mention {
  /** From the root of a reply: the path, and then its other spellings. */
  readonly paths: readonly Path[];
  readonly written: string;
  readonly at: Place;
  /** The drift that can come of it. */
  readonly drifts: readonly DriftCode[];
}

/** Where the paths of a shape start, by their `up`. */
type Starts = readonly Path[];

export function mentionsOf(shape: WrittenShape, at: Place = [], starts: Starts = [[]]): Mention[] {
  const rules = (shape.lists ?? []).flatMap((rule, index) =>
    ruleMentions(rule, [...at, "lists", index], starts),
  );
  return [...fieldMentions(shape, at, starts), ...rules];
}

function ruleMentions(rule: WrittenRule, at: Place, outer: Starts): Mention[] {
  const starts = startsOf(parsePath(rule.path), outer);
  const tests = testMentions(rule.where ?? [], [...at, "where"], starts);
  const list: Mention = {
    paths: [pathFromStarts(rule.path, outer)],
    written: rule.path,
    at: [...at, "path"],
    drifts: rule.required ? ["empty_rows", "missing_required"] : ["empty_rows"],
  };
  return [list, ...tests, ...mentionsOf(rule, at, starts)];
}

function testMentions(conditions: readonly Condition[], at: Place, starts: Starts): Mention[] {
  return conditions.flatMap(({ path: written, test }) => {
    const path = pathFromStarts(written, starts);
    const place = [...at, written];
    const own: Mention = { paths: [path], written, at: place, drifts: ["where_path_missing"] };
    return [own, ...testMentions(test.some ?? [], [...place, "some"], [itemsAt(path)])];
  });
}

function fieldMentions({ include = [], dynamic }: WrittenShape, at: Place, starts: Starts) {
  const includes = include.map((field, index) =>
    fieldMention(field, [...at, "include", index], starts),
  );
  if (dynamic === undefined) return includes;
  const open = fieldMention(dynamic, [...at, "dynamic"], starts);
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
  starts: Starts,
): Mention {
  const sources = [field.source].flat();
  const drifts: DriftCode[] = [];
  if (field.required) drifts.push("missing_required");
  if (field.type) drifts.push("wrong_type");
  return {
    paths: sources.map((text) => pathFromStarts(text, starts)),
    written: sources[0] ?? "$",
    at: [...at, "source"],
    drifts,
  };
}
