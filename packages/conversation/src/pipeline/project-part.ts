import type { Contract, Projection } from "@factgate/projection";
import {
  type Concealer,
  type Extraction,
  parsesRoot,
  projectData,
  projectText,
  withCaveats,
} from "@factgate/projection/internal";
import { contentOf, type Part, type Reading } from "./part.js";

/** A projection, and the reading that it came from. */
export interface ProjectedPart {
  readonly projection: Projection;
  readonly reading: Reading;
  /** An error has none. */
  readonly extraction?: Extraction;
}

/** Applies a contract to the first reading of a part that gives a fact, or else to the last. */
export function projectPart(contract: Contract, part: Part, concealer?: Concealer): ProjectedPart {
  const [first, ...others] = readingsFor(contract, part);
  let result = projectReading(contract, first, concealer);
  for (const reading of others) {
    if (result.extraction?.entries.length) break;
    result = projectReading(contract, reading, concealer);
  }
  const caveats = [...part.caveats, ...(result.reading.caveats ?? [])];
  return { ...result, projection: withCaveats(result.projection, caveats) };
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

function isStructure(value: unknown): boolean {
  return typeof value === "object" && value !== null;
}

function projectReading(
  contract: Contract,
  reading: Reading,
  concealer?: Concealer,
): ProjectedPart {
  if (reading.kind === "error") {
    return { reading, projection: withoutFacts(contract, "tool_failed") };
  }
  const { projection, extraction } =
    reading.kind === "data"
      ? projectData(contract, reading.data, concealer)
      : projectText(contract, reading.text, concealer);
  if (extraction.entries.length > 0 || !isBlank(contentOf(reading))) {
    return { reading, projection, extraction };
  }
  return { reading, projection: { ...projection, ...withoutFacts(contract, "no_data") } };
}

function isBlank(value: unknown): boolean {
  return typeof value === "string" ? value.trim() === "" : value === undefined || value === null;
}

export function withoutFacts({ name }: Contract, code: "tool_failed" | "no_data"): Projection {
  const caveats = [{ code }];
  return { contract: name, schema: null, facts: {}, display: {}, summary: null, caveats };
}
