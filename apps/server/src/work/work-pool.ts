import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { MessagePort } from "node:worker_threads";
import { Piscina } from "piscina";
import { ApiError } from "../http/api-error.js";
import { ServiceError } from "../service-error.js";
import { createProgress, stateOf } from "./progress.js";
import { startStopwatch } from "./stopwatch.js";
import type { InputOf, ResultOf, TaskName } from "./tasks.js";
import type { Done, Job } from "./worker.js";

export interface WorkLimits {
  readonly threads: number;
  /** Counted from when a thread takes the task up. */
  readonly workMs: number;
  /** While the process has more tasks at work than this, each one's time counts by its share. */
  readonly cores: number;
  readonly waitMs: number;
  /** Of all that is waiting or at work. */
  readonly tasks: number;
  readonly characters: number;
}

const LIMITS: WorkLimits = {
  threads: Math.max(4, availableParallelism()),
  workMs: 5000,
  cores: Infinity,
  waitMs: 10_000,
  tasks: 1024,
  characters: 256 * 1024 * 1024,
};

const HEAP_MB = 2048;
const WATCH_MS = 100;

const busy = () => new ServiceError("busy", "The server has too much work waiting. Try again.");
const tooLong = () =>
  new ServiceError("too_costly", "The answer would be over 64 MiB. Ask for less.");
const tooCostly = (cost: string) =>
  new ServiceError(
    "too_costly",
    `This took over ${cost}. Send less, or simplify patterns and unions.`,
  );

/** Threads for work whose cost a caller controls. A caller's `pattern` may run for years, so they can be stopped. */
export class WorkPool {
  readonly #limits: WorkLimits;
  readonly #load = { tasks: 0, characters: 0 };
  #threads: Piscina<Job, Done> | undefined;

  constructor(limits: Partial<WorkLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
  }

  /** It rejects with `too_costly` past the deadline, and with `busy` if the task cannot start soon. */
  async run<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    port?: MessagePort,
  ): Promise<ResultOf<Name>> {
    return JSON.parse(await this.runToJson(name, input, port));
  }

  /** {@link run}, for a result that is sent on as it is. */
  async runToJson<Name extends TaskName>(
    name: Name,
    input: InputOf<Name>,
    port?: MessagePort,
  ): Promise<string> {
    const load = this.#load;
    if (load.tasks >= this.#limits.tasks || load.characters >= this.#limits.characters)
      throw busy();
    const job = { name, input: JSON.stringify(input), progress: createProgress(), port };
    load.tasks += 1;
    load.characters += job.input.length;
    try {
      const done = await this.#finish(job);
      if ("result" in done) return done.result;
      if ("isTooLong" in done) throw tooLong();
      const { status, code, message, details } = done.refusal;
      throw new ApiError(status, code, message, details);
    } finally {
      load.tasks -= 1;
      load.characters -= job.input.length;
    }
  }

  async close(): Promise<void> {
    await this.#threads?.destroy();
  }

  async #finish(job: Job): Promise<Done> {
    const stop = new AbortController();
    const { workMs, waitMs, cores } = this.#limits;
    const queuedAt = performance.now();
    const stopwatch = startStopwatch(job.progress, cores);
    const watch = setInterval(() => {
      const isWaiting = stateOf(job.progress) === "waiting";
      if (isWaiting && performance.now() - queuedAt > waitMs) stop.abort(busy());
      if (stopwatch.read() > workMs) stop.abort(tooCostly(`${workMs / 1000} seconds of work`));
    }, WATCH_MS);
    try {
      return await this.#started().run(job, {
        signal: stop.signal,
        transferList: job.port && [job.port],
      });
    } catch (error) {
      if (stop.signal.aborted) throw stop.signal.reason;
      throw Object(error).code === "ERR_WORKER_OUT_OF_MEMORY"
        ? tooCostly(`${HEAP_MB} MB of memory`)
        : error;
    } finally {
      clearInterval(watch);
      stopwatch.stop();
    }
  }

  #started(): Piscina<Job, Done> {
    this.#threads ??= new Piscina({
      filename: createRequire(import.meta.url).resolve("#worker"),
      // With none, stopped threads are not replaced, and the tasks in the queue wait for ever.
      minThreads: 1,
      maxThreads: this.#limits.threads,
      idleTimeout: 60_000,
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    });
    return this.#threads;
  }
}
