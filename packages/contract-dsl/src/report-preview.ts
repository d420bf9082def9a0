import type { Issue, Place } from "@factgate/okf";
import { jsonTextOf } from "@factgate/path/internal";
import { type Projection, toPrompt, type Warning } from "@factgate/projection";
import { describeDrift } from "@factgate/projection/internal";
import type { ContractDocument } from "./parse-contract.js";
import { placeOfDrift, placeOfWarning } from "./places.js";
import { unknownFacts } from "./unknown-facts.js";

/** A warning or drift, with its line and column in the contract if it has a place there. */
interface Finding {
  readonly code: string;
  readonly path: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** What the command and the server say of a contract and one sample. */
export interface PreviewReport extends Omit<Projection, "drift"> {
  readonly drift?: Finding[];
  readonly warnings: Finding[];
  readonly prompt: string;
  /** In bytes. A reply that is too deep to be written as JSON has no size. */
  readonly size: { readonly reply?: number; readonly prompt: number };
}

interface Previewed {
  readonly projection: Projection;
  /** The value that the contract read. */
  readonly data: unknown;
  readonly warnings: readonly Warning[];
}

/** Locates what a preview found in the contract's text, and adds what the model would see. */
export function reportPreview(
  document: ContractDocument,
  { projection, data, warnings }: Previewed,
): PreviewReport {
  const { value: written, locate } = document;
  const located = (finding: Finding, at: Place | undefined): Finding => {
    if (!at) return finding;
    const { line, column } = locate({ ...finding, at });
    return { ...finding, line, column };
  };
  const prompt = toPrompt({ matched: [projection], unmatched: [] });
  return {
    ...projection,
    drift: projection.drift?.map((one) =>
      located({ ...one, message: describeDrift(one) }, placeOfDrift(written, one, data)),
    ),
    warnings: [
      ...warnings.map((one) => located(one, placeOfWarning(written, one, data))),
      ...unknownFacts(document).map(toFinding),
    ],
    prompt,
    size: { reply: sizeOf(data), prompt: Buffer.byteLength(prompt) },
  };
}

/** An issue's `path` is in the contract, but a finding's is in the reply. */
function toFinding({ code, message, line, column }: Issue): Finding {
  return { code, path: "$", message, line, column };
}

/** Indentation should not count as saved. */
function sizeOf(data: unknown): number | undefined {
  const text = typeof data === "string" ? data : jsonTextOf(data);
  return text === undefined ? undefined : Buffer.byteLength(text);
}
