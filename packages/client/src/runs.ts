import type { Evidence, MediaFile } from "@factgate/receipt";
import type { NamedFile } from "./file-body.js";
import type { Work } from "./hand-in.js";
import type { RunRequest, TextRequest } from "./request-body.js";
import type {
  Closing,
  FinishedReceipt,
  HostedFile,
  ListQuery,
  Run,
  RunPage,
  RunReceipt,
  RunRef,
} from "./shapes.js";
import type { WaitOptions } from "./wait.js";

/** What every method takes last. */
export interface CallOptions {
  readonly signal?: AbortSignal | undefined;
}

export interface CreateOptions extends CallOptions {
  /** The same key and request give the same run. Without one, each call makes its own. */
  readonly idempotencyKey?: string | undefined;
}

/** The routes of runs. A run's token reaches only `upload`, `submit`, `handIn` and `finish`. */
export interface Runs {
  /**
   * Starts a run.
   *
   * @example
   * const run = await client.runs.create({ instruction: "Make a film.", schema: Film });
   * startAgent(run.agent.prompt, run.agent.token);
   */
  create<Output = unknown>(
    request?: RunRequest<Output> | TextRequest,
    options?: CreateOptions,
  ): Promise<Run<Output>>;

  /**
   * The receipt so far.
   *
   * @example
   * const { output } = await client.runs.get({ id: event.data.id, schema: Film });
   */
  get<Output = unknown>(run: RunRef<Output>, options?: CallOptions): Promise<RunReceipt<Output>>;

  /**
   * The receipt, once it is settled. The server may restart meanwhile.
   *
   * @example
   * const { output, error } = await client.runs.wait(run, { timeoutMs: 600_000 });
   */
  wait<Output = unknown>(run: RunRef<Output>, options?: WaitOptions): Promise<RunReceipt<Output>>;

  /**
   * One page of runs, newest first.
   *
   * @example
   * const { data, next_cursor } = await client.runs.list({ status: "failed", limit: 100 });
   */
  list(query?: ListQuery, options?: CallOptions): Promise<RunPage>;

  /**
   * Fails a run with `run_cancelled`, unless it is settled.
   *
   * @example
   * const receipt = await client.runs.cancel(run);
   */
  cancel<Output = unknown>(run: RunRef<Output>, options?: CallOptions): Promise<RunReceipt<Output>>;

  /**
   * Removes a run and its files.
   *
   * @example
   * await client.runs.delete(run);
   */
  delete(run: RunRef, options?: CallOptions): Promise<void>;

  /**
   * Records what the agent was shown, for grounding. A list takes one request for each 1,000 items.
   *
   * @example
   * await client.runs.addEvidence(run, { source: "shop.order", data: { id: "ORD-12" } });
   */
  addEvidence(
    run: RunRef,
    evidence: Evidence | readonly Evidence[],
    options?: CallOptions,
  ): Promise<void>;

  /**
   * Records a file that is hosted elsewhere.
   *
   * @example
   * const poster = await client.runs.addArtifact(run, { type: "image", url });
   */
  addArtifact(run: RunRef, file: HostedFile, options?: CallOptions): Promise<MediaFile>;

  /**
   * Stores a file, and gives its media value. It is never retried.
   *
   * @example
   * const video = await client.runs.upload(run, { name: "final.webm", data: createReadStream(path) });
   */
  upload(run: RunRef, file: NamedFile, options?: CallOptions): Promise<MediaFile>;

  /**
   * Submits an output. A refused one throws `output_schema_unsatisfied`, and another may follow.
   *
   * @example
   * await client.runs.submit(run, { title: "Dawn", video });
   */
  submit(run: RunRef, output: unknown, options?: CallOptions): Promise<void>;

  /**
   * Uploads files, and submits an output that refers to them by name.
   *
   * @example
   * await client.runs.handIn(run, {
   *   files: [{ name: "final.webm", data: bytes }],
   *   output: { title: "Dawn", video: { $file: "final.webm" } },
   * });
   */
  handIn(run: RunRef, work: Work, options?: CallOptions): Promise<MediaFile[]>;

  /**
   * Ends the agent's work, and gives the receipt.
   *
   * @example
   * const receipt = await client.runs.finish(run, { text: "The film is done." });
   */
  finish<Output = unknown>(
    run: RunRef<Output>,
    closing?: Closing,
    options?: CallOptions,
  ): Promise<FinishedReceipt<Output>>;
}
