import { parseText } from "@factgate/parsers";
import { guessForm } from "@factgate/parsers/internal";
import { getOwn, isObject } from "@factgate/path/internal";

/** The names of the fields of a sample's records. */
type Shape = ReadonlySet<string>;

const ROWS_KEYS = ["rows", "records", "results", "result", "data"];
/** Records of any kind have an id, and any tool may answer with an error. */
const SAYS_NOTHING = /^(?:id|errors?|message|code|detail)$/i;
const PROSE: Shape = new Set(["\n"]);
const MAX_COMPARED = 200;

/**
 * Whether no shape is shared by over two thirds of the samples, as with a tool that reads any file
 * or runs any query. A contract from those would show nothing of the next reply.
 */
export function haveUnrelatedShapes(samples: readonly unknown[]): boolean {
  const shapes = samples
    .slice(0, MAX_COMPARED)
    .map(shapeOf)
    .filter(({ size }) => size > 0);
  const isCommon = (shape: Shape): boolean =>
    3 * shapes.filter((other) => areAlike(shape, other)).length > 2 * shapes.length;
  return shapes.length > 1 && !shapes.some(isCommon);
}

function shapeOf(sample: unknown): Shape {
  if (typeof sample !== "string") return fieldsOf(sample);
  const form = guessForm(sample);
  if (form) return fieldsOf(parseText(form, sample));
  // One line, such as "No such order", may come from any tool.
  return sample.trim().includes("\n") ? PROSE : new Set();
}

function fieldsOf(data: unknown): Shape {
  const rows = ROWS_KEYS.map((key) => getOwn(data, key)).find(Array.isArray) ?? [data].flat();
  const keys = rows.filter(isObject).flatMap((row) => Object.keys(row));
  // A key with a digit is mostly an id or a date, in a map of like records.
  const names = keys.map((key) => (/\d/.test(key) ? "0" : key));
  return new Set(names.filter((name) => !SAYS_NOTHING.test(name)));
}

function areAlike(one: Shape, other: Shape): boolean {
  const shared = [...one].filter((name) => other.has(name)).length;
  return 2 * shared >= Math.min(one.size, other.size);
}
