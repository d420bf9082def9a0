import { asJson, pointerTo, type Violation } from "@factgate/path/internal";
import { isMediaValue } from "./media.js";

/** A value of an output, and the way to it. */
export interface Visit {
  readonly value: unknown;
  readonly key: string;
  readonly parent: Visit | undefined;
}

const MAX_DEPTH = 128;
const MAX_BYTES = 4 * 1024 * 1024;

const TOO_DEEP: Violation = {
  path: "#",
  rule: "max_depth",
  message: `The output is over ${MAX_DEPTH} levels deep. Flatten it.`,
};
const TOO_LARGE: Violation = {
  path: "#",
  rule: "max_size",
  message: "The output is over 4 MiB of JSON. Save the bulk as a file.",
};

/** Every value of an output in the order written, or the limit that it is past. */
export function visitsOf(output: unknown): Visit[] | Violation {
  const visits: Visit[] = [];
  // Never more than the size as JSON, so that a huge output is refused before all of it is walked.
  let leastBytes = 0;
  const walk = (visit: Visit, depth: number): Violation | undefined => {
    const { value } = visit;
    visits.push(visit);
    leastBytes += leastSizeOf(value);
    if (leastBytes > MAX_BYTES) return TOO_LARGE;
    if (typeof value !== "object" || value === null) return undefined;
    if (depth > MAX_DEPTH) return TOO_DEEP;
    for (const [key, item] of childrenOf(value)) {
      const excess = walk({ value: asJson(item), key: String(key), parent: visit }, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  };
  const excess = walk({ value: asJson(output), key: "", parent: undefined }, 1);
  if (excess) return excess;
  return new TextEncoder().encode(JSON.stringify(output)).length > MAX_BYTES ? TOO_LARGE : visits;
}

function leastSizeOf(value: unknown): number {
  return typeof value === "string" ? value.length + 2 : 1;
}

function childrenOf(value: object): Iterable<[string | number, unknown]> {
  return Array.isArray(value) ? value.entries() : Object.entries(value);
}

/** A visit and those that hold it, up to but without the root. */
export function lineOf(start: Visit): Visit[] {
  const line: Visit[] = [];
  for (let visit = start; visit.parent; visit = visit.parent) line.push(visit);
  return line;
}

export function pointerOf(visit: Visit): string {
  const keys = lineOf(visit).map(({ key }) => key);
  return pointerTo("#", ...keys.reverse());
}

export function isMediaUrl({ key, parent }: Visit): boolean {
  return key === "url" && isMediaValue(parent?.value);
}
