import {
  type ContractSource,
  forModel,
  type KeyOption,
  type ModelView,
  type Projection,
  ProjectionError,
  projectReplies,
} from "@factgate/projection";
import { caveatNotes, driftNotes } from "@factgate/projection/internal";
import { type ContractsOption, lazyContracts } from "./contracts-option.js";

export interface SummaryOptions extends ContractsOption, KeyOption {
  /** The schema id of the data that the adapter sends on. */
  readonly summarySchema: string;
  /** Writes the text in place of the contracts' summaries, perhaps with a model. */
  readonly summarize?: (
    views: ModelView[],
    call: { readonly signal?: AbortSignal },
  ) => string | Promise<string>;
}

export interface SummaryReply {
  text: string;
  /** To send on as a data part. */
  data: { schema: string; summary: string; projections: Projection[] };
}

/**
 * An agent's step that answers with a summary of what another agent sent.
 *
 * @example
 * const adapter = new ResponseContractSummaryAdapter({ contracts, summarySchema: "crm.summary" });
 */
export class ResponseContractSummaryAdapter {
  readonly #options: SummaryOptions;
  readonly #contracts: () => Promise<ContractSource>;

  constructor(options: SummaryOptions) {
    this.#options = options;
    this.#contracts = lazyContracts(options);
  }

  /**
   * Takes one reply or an array of them. With nothing matched it throws `no_contract`.
   *
   * @example
   * const { text, data } = await adapter.run(reply);
   */
  async run(reply: unknown, { signal }: { signal?: AbortSignal } = {}): Promise<SummaryReply> {
    const { summarySchema, summarize, key } = this.#options;
    const options = { unmatched: "drop", signal, key } as const;
    const { matched } = await projectReplies(await this.#contracts(), [reply].flat(), options);
    if (matched.length === 0) {
      const message = "No contract covers any data of the reply, so there is nothing to summarize.";
      throw new ProjectionError("no_contract", message);
    }
    const text = summarize
      ? await summarize(matched.map(forModel), { signal })
      : summaryLines(matched);
    return { text, data: { schema: summarySchema, summary: text, projections: matched } };
  }
}

/** A summary such as "0 failed" must not travel on without the news that it cannot be trusted. */
function summaryLines(projections: readonly Projection[]): string {
  const lines = projections.map(({ summary, drift, caveats = [] }) => {
    const failures = caveats.filter(({ code }) => code === "task_failed" || code === "tool_failed");
    const notes = [...caveatNotes(failures), ...driftNotes(drift)].map((note) => `(${note})`);
    return [...(summary ? [summary] : []), ...notes].join(" ").replace(/[\r\n]+/g, " ");
  });
  return lines.filter(Boolean).join("\n");
}
