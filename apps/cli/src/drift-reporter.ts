import type { Projection } from "@factgate/projection";
import { driftWarning } from "@factgate/projection/internal";
import { printProblem } from "./terminal.js";

/** Says on stderr what has drifted, each thing once however many replies have it. */
export class DriftReporter {
  readonly #told = new Set<string>();

  report(projections: readonly Projection[]): void {
    for (const { contract, drift = [] } of projections) {
      for (const warning of drift.map((one) => driftWarning(contract, one))) {
        if (!this.#told.has(warning)) printProblem(warning);
        this.#told.add(warning);
      }
    }
  }

  get hasDrift(): boolean {
    return this.#told.size > 0;
  }
}
