import { isStructure } from "@factgate/path/internal";
import type { Contract } from "./contract.js";
import { contentOf, type Part, type Reading } from "./envelopes/part.js";
import { extract, extractText } from "./extract.js";
import type { Extraction } from "./extraction.js";
import { planOf } from "./plan.js";
import { parsesRoot } from "./plan-parse.js";

/** The reading of a part that counts, and what a contract takes from it. */
export interface ReadPart {
  readonly reading: Reading;
  /** None for an error, or for a part that is blank. */
  readonly taken: Extraction | undefined;
}

/** Applies a contract to the first reading of a part that gives a fact, or else to the last. */
export function readPart(contract: Contract, part: Part): ReadPart {
  const [first, ...others] = readingsFor(contract, part);
  let result = read(contract, first);
  for (const reading of others) {
    if (result.taken?.entries.length) break;
    result = read(contract, reading);
  }
  return result;
}

/** Text that happens to be JSON is still text to a contract that parses it, and so is a bare scalar. */
function readingsFor(contract: Contract, { readings, text }: Part): Part["readings"] {
  if (text === undefined) return readings;
  if (parsesRoot(contract)) return [{ kind: "data", data: text }];
  const innermost = readings.at(-1);
  const isScalar = innermost?.kind === "data" && !isStructure(innermost.data);
  // Several blocks of JSON are no one piece of data.
  const isSeveral = innermost?.caveats?.some(({ code }) => code === "other_data");
  return contract.text && (isScalar || isSeveral)
    ? [{ kind: "text", text }, ...readings]
    : readings;
}

function read(contract: Contract, reading: Reading): ReadPart {
  if (reading.kind === "error") return { reading, taken: undefined };
  const plan = planOf(contract);
  const taken =
    reading.kind === "data" ? extract(plan, reading.data) : extractText(plan, reading.text);
  const hasData = taken.entries.length > 0 || !isBlank(contentOf(reading));
  return { reading, taken: hasData ? taken : undefined };
}

function isBlank(value: unknown): boolean {
  return typeof value === "string" ? value.trim() === "" : value === undefined || value === null;
}
