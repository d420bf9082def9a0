import { type Contract, type Projection, project } from "@factgate/projection";
import { parsesRoot, projectText, withCaveats } from "@factgate/projection/internal";
import { contentOf, type Part, type Reading } from "./part.js";

/** A projection, and the reading that it came from. */
export interface ProjectedPart {
  readonly projection: Projection;
  readonly reading: Reading;
}

/** Applies a contract to the first reading of a part that gives a fact, or else to the last. */
export function projectPart(contract: Contract, part: Part): ProjectedPart {
  const { caveats } = part;
  const [first, ...others] = readingsFor(contract, part);
  let result = { reading: first, projection: projectReading(contract, first) };
  for (const reading of others) {
    if (Object.keys(result.projection.display).length > 0) break;
    result = { reading, projection: projectReading(contract, reading) };
  }
  const { reading, projection } = result;
  return { reading, projection: withCaveats(projection, [...caveats, ...(reading.caveats ?? [])]) };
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

function projectReading(contract: Contract, reading: Reading): Projection {
  if (reading.kind === "error") return withoutFacts(contract, "tool_failed");
  const value = contentOf(reading);
  const projection =
    reading.kind === "data" ? project(contract, value) : projectText(contract, reading.text);
  const isBlank = (value ?? "") === "" || (typeof value === "string" && value.trim() === "");
  const isUnexplained = isBlank && Object.keys(projection.display).length === 0;
  return isUnexplained ? { ...projection, ...withoutFacts(contract, "no_data") } : projection;
}

export function withoutFacts({ name }: Contract, code: "tool_failed" | "no_data"): Projection {
  const caveats = [{ code }];
  return { contract: name, schema: null, facts: {}, display: {}, summary: null, caveats };
}
