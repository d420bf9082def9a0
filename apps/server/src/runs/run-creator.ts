import { randomBytes } from "node:crypto";
import { sha256 } from "@factgate/cache/internal";
import { type AgentBrief, RequestError } from "@factgate/receipt";
import type { Clock } from "../clock.js";
import { ServiceError } from "../service-error.js";
import type { RunStore } from "../storage/run-store.js";
import type { WorkPool } from "../work/work-pool.js";
import type { Format } from "./formats.js";
import { newRunId, type Run } from "./run.js";

export const TOKEN_PREFIX = "fgrun_";

export interface RunRequest {
  readonly owner: string;
  readonly format: string;
  readonly idempotencyKey: string | null;
  readonly body: unknown;
}

interface Parts {
  readonly store: RunStore;
  readonly formats: ReadonlyMap<string, Format>;
  readonly pool: WorkPool;
  readonly clock: Clock;
}

/** A replay has no `brief`: the format may have changed since its run was bound. */
export type CreateRun = (
  request: RunRequest,
) => Promise<{ run: Run; token: string; isReplay: boolean; brief?: AgentBrief }>;

/** Makes a run, or finds the one with this idempotency key. Either way it mints a token. */
export function runCreator({ store, formats, pool, clock }: Parts): CreateRun {
  const create: CreateRun = async ({ body, ...request }) => {
    const format = formats.get(request.format);
    if (!format) throw new ServiceError("not_found", "There is no such format.");
    const { brief, timeoutSeconds, ...bound } = await pool.run("bind", { body, format });
    // A replay still finds its run after the format's limit was lowered.
    if (timeoutSeconds > format.timeoutSeconds && !(await store.hasKey(request))) {
      const message = `The format's limit is ${format.timeoutSeconds} seconds.`;
      throw new RequestError("invalid_request", [
        { path: "#/timeout_seconds", rule: "invalid_value", message },
      ]);
    }

    const createdAt = clock.now();
    const id = newRunId(createdAt);
    const token = TOKEN_PREFIX + randomBytes(32).toString("base64url");
    const terms = {
      deadlineAt: createdAt + toMs(timeoutSeconds),
      webhookUrl: format.webhookUrl,
      retainMs: format.retainSeconds === null ? null : toMs(format.retainSeconds),
    };
    const run = await store.insert(
      { ...request, ...bound, ...terms, id, createdAt },
      sha256(token),
    );
    // If the run under this key was deleted meanwhile, the key is free again.
    if (!run) return create({ body, ...request });
    if (run.requestHash !== bound.requestHash) {
      throw new ServiceError(
        "idempotency_key_reused",
        "This Idempotency-Key was used for another request.",
      );
    }
    return run.id === id ? { run, token, isReplay: false, brief } : { run, token, isReplay: true };
  };
  return create;
}

function toMs(seconds: number): number {
  return Math.ceil(seconds * 1000);
}
