// An output is held to a schema, so a long number cannot become text as it does elsewhere. It is refused.
import { parseJson } from "@factgate/path";
import { getOwn, isStructure, jsonTextOf, pointerTo, setOwn } from "@factgate/path/internal";
import type { Violation } from "@factgate/schema-subset";
import { MAX_VIOLATIONS } from "@factgate/schema-subset/internal";

/** Stands where a number lost digits. It is text, to outlast the way to a worker or a database. */
const LOST = "\ufdd0inexact number\ufdd0";
const MAY_BE_INEXACT = /[\d.]{16}|\d[eE][+-]?\d{3}/;
/** An output that is deeper than this is refused for its depth. */
const DEEPEST = 256;
/** From here on JSON has an exponent, so nobody takes the number for an id. */
const FIRST_WITH_EXPONENT = 1e21;

const INEXACT = {
  rule: "inexact_number",
  message: "This number is too long to keep its digits. Round it, or send it in a field for text.",
};

/** `JSON.parse` for a text that holds an output. It marks each number that would change. */
export function parseOutput(text: string): unknown {
  const rounded: unknown = JSON.parse(text);
  return MAY_BE_INEXACT.test(text) ? markLost(rounded, parseJson(text), 0) : rounded;
}

/** The numbers that {@link parseOutput} marked, and the integers that another parser may have rounded. */
export function inexactNumbers(output: unknown): Violation[] {
  const violations: Violation[] = [];
  function visit(value: unknown, path: string, depth: number): void {
    if (violations.length === MAX_VIOLATIONS || depth > DEEPEST) return;
    if (value === LOST || isLongInteger(value)) violations.push({ path, ...INEXACT });
    if (!isStructure(value)) return;
    for (const [key, child] of Object.entries(value)) visit(child, pointerTo(path, key), depth + 1);
  }
  // What has a cycle has no text, and is not walked.
  const text = jsonTextOf(output) ?? "";
  if (text.includes(LOST) || MAY_BE_INEXACT.test(text)) visit(output, "#", 0);
  return violations;
}

function markLost(rounded: unknown, exact: unknown, depth: number): unknown {
  if (typeof rounded === "number") {
    const hasChanged = typeof exact === "string" && exact !== String(rounded);
    return hasChanged || !Number.isFinite(rounded) ? LOST : rounded;
  }
  if (!isStructure(rounded) || depth > DEEPEST) return rounded;
  if (Array.isArray(rounded) && Array.isArray(exact)) {
    return rounded.map((item, index) => markLost(item, exact[index], depth + 1));
  }
  const marked = {};
  for (const [key, child] of Object.entries(rounded)) {
    setOwn(marked, key, markLost(child, getOwn(exact, key), depth + 1));
  }
  return marked;
}

function isLongInteger(value: unknown): boolean {
  if (typeof value !== "number") return false;
  const size = Math.abs(value);
  return size > Number.MAX_SAFE_INTEGER && size < FIRST_WITH_EXPONENT;
}
