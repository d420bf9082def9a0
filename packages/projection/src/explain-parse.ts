import { parsePath } from "@factgate/path";
import { parsedData } from "./apply-parse.js";
import type { Contract } from "./contract.js";
import { notFound } from "./missing-paths.js";
import type { Warning } from "./warning.js";

/** The paths of `parse` that find nothing in a sample when their turn comes. Each is as written. */
export function explainParse(contract: Contract, sample: unknown): Warning[] {
  return (contract.parse ?? []).flatMap(({ path }, index) => {
    const data = parsedData(contract, sample, index);
    const isText = contract.text !== undefined && typeof data !== "object";
    if (data === undefined || isText) return [];
    return notFound(parsePath(path), { at: [], values: [data] }).map(({ code, message }) => ({
      code,
      path,
      message: `This entry of parse reads nothing. ${message}`,
    }));
  });
}
