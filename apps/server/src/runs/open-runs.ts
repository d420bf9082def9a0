import {
  type AgentBrief,
  type Artifact,
  agentBrief,
  type Evidence,
  type MediaFile,
} from "@factgate/receipt";
import type { Bytes, Files } from "../media/files.js";
import { ServiceError } from "../service-error.js";
import { type EvidenceStore, MAX_EVIDENCE_MIB } from "../storage/evidence-store.js";
import { type LedgerEntry, type LedgerStore, MAX_ARTIFACTS } from "../storage/ledger-store.js";
import type { RunStore } from "../storage/run-store.js";
import type { Examine } from "./examiner.js";
import type { Run } from "./run.js";
import { noSuchRun, runFinished } from "./run-errors.js";

interface Parts {
  readonly store: RunStore;
  readonly ledger: LedgerStore;
  readonly evidence: EvidenceStore;
  readonly files: Files;
  readonly examine: Examine;
}

/** What a run gives its agent, and what it takes while it is open: files, evidence and outputs. */
export class OpenRuns {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  async brief({ id }: Run): Promise<AgentBrief> {
    const { binding } = await this.#parts.store.parts(id, ["binding"]);
    if (binding === undefined) throw noSuchRun();
    return agentBrief(JSON.parse(binding));
  }

  artifacts(run: Run): Promise<MediaFile[]> {
    return this.#parts.ledger.mediaOf(run.id);
  }

  async upload(run: Run, fileName: string | null, bytes: Bytes): Promise<MediaFile> {
    if (!run.isOpen) throw runFinished();
    const entry = await this.#parts.files.save(run.id, fileName, bytes);
    return this.#append(entry, () => this.#parts.files.discard(entry));
  }

  record(run: Run, media: Required<Artifact>): Promise<MediaFile> {
    return this.#append({ runId: run.id, media, fileKey: null });
  }

  async addEvidence(run: Run, items: readonly Evidence[]): Promise<void> {
    const texts = items.map((item) => JSON.stringify(item));
    const result = await this.#parts.evidence.append(run.id, texts);
    if (result === "closed") throw runFinished();
    if (result === "full") {
      throw new ServiceError(
        "too_large",
        `A run may have at most ${MAX_EVIDENCE_MIB} MiB of evidence.`,
      );
    }
  }

  /** Throws the reasons if the output is refused, so that the agent can try again. */
  async submit(run: Run, answer: unknown): Promise<void> {
    if (!run.isOpen) throw runFinished();
    const { store, evidence, examine } = this.#parts;
    const { binding, output_schema } = await store.parts(run.id, ["binding", "output_schema"]);
    if (binding === undefined || output_schema === undefined) throw noSuchRun();
    if (JSON.parse(output_schema).source === "default") {
      throw new ServiceError(
        "no_output_schema",
        "This run's output is made from its files. Just finish it.",
      );
    }

    const [artifacts, evidenceJson] = await Promise.all([
      this.artifacts(run),
      evidence.ofRun(run.id),
    ]);
    const verdict = await examine({ bindingJson: binding, evidenceJson, artifacts, answer });
    const isStored = await ("accepted" in verdict
      ? store.submit(run.id, "accepted", JSON.stringify(verdict.accepted))
      : store.submit(run.id, "refused", JSON.stringify(answer)));
    if (!isStored) throw runFinished();
    if ("refusal" in verdict) {
      throw new ServiceError(
        "output_schema_unsatisfied",
        "The output was refused.",
        verdict.refusal,
      );
    }
  }

  async #append(entry: LedgerEntry, onRefusal?: () => Promise<void>): Promise<MediaFile> {
    // If this throws, the entry may have been committed all the same, so its bytes stay.
    const result = await this.#parts.ledger.append(entry);
    if (typeof result !== "string") return result;
    await onRefusal?.();
    if (result === "closed") throw runFinished();
    throw new ServiceError(
      "too_many_artifacts",
      `A run may have at most ${MAX_ARTIFACTS} artifacts.`,
    );
  }
}
