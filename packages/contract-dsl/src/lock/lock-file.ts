import type { Contract } from "@factgate/projection";
import { entriesOf } from "./lock-entries.js";

/** One line of a lock, whole and in its parts. */
export interface Line {
  readonly text: string;
  readonly contract: string;
  readonly subject: string;
  readonly terms: readonly string[];
}

const HEADER = "# factgate contract lock, format 1";

/**
 * The text of `contracts.lock`: a sorted line for each thing that a contract lets through.
 *
 * @example
 * const { contracts } = await loadContracts("okf-contracts");
 * await writeFile("okf-contracts/contracts.lock", lockOf(contracts));
 */
export function lockOf(contracts: readonly Contract[]): string {
  const lines = contracts.flatMap((contract) => {
    const name = /^[#\s]|\p{Cc}/u.test(contract.name)
      ? JSON.stringify(contract.name)
      : contract.name;
    return entriesOf(contract).map((entry) => [name, ...entry].join("\t"));
  });
  return [HEADER, ...new Set(lines.sort()), ""].join("\n");
}

/** The lines of a lock's text. It throws `invalid_lock` for any other text. */
export function linesOf(lock: string): Line[] {
  const [header, ...texts] = lock
    .split(/\r\n?|\n/)
    .map((text) => text.trim())
    .filter(Boolean);
  if (header !== HEADER) {
    const message = "This is no lock of format 1. It is damaged, or from a later release.";
    throw Object.assign(new Error(message), { code: "invalid_lock" });
  }
  return texts.map((text) => {
    const [contract = "", subject = "", ...terms] = text.split("\t");
    return { text, contract, subject, terms };
  });
}
