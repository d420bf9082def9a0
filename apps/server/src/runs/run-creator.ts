import { randomBytes } from "node:crypto";
import { bindRequest } from "@factgate/receipt";
import { stringify as sortedJson } from "safe-stable-stringify";
import { ApiError } from "../http/api-error.js";
import { sha256 } from "../sha256.js";
import type { RunStore } from "../storage/run-store.js";
import type { Format } from "./formats.js";
import { newRunId, type Run } from "./run.js";

export const TOKEN_PREFIX = "fgrun_";

export interface RunRequest {
  readonly owner: string;
  readonly format: string;
  readonly idempotencyKey: string | null;
  readonly body: unknown;
}

export type CreateRun = (
  request: RunRequest,
) => Promise<{ run: Run; token: string; isReplay: boolean }>;

/** Makes a run, or finds the one with this idempotency key. Either way it mints a token. */
export function runCreator(store: RunStore, formats: ReadonlyMap<string, Format>): CreateRun {
  const create: CreateRun = async ({ body, ...request }) => {
    const format = formats.get(request.format);
    if (!format) throw new ApiError(404, "not_found", "There is no such format.");
    const binding = bindRequest(body, format.terms);
    // Bound without the format, so that editing one does not make an old request different.
    const requestHash = hashOf(request.format, body);

    const [id, createdAt] = [newRunId(), Date.now()];
    const run = await store.insert({
      ...request,
      id,
      requestHash,
      binding,
      createdAt,
      deadlineAt: createdAt + format.timeoutMs,
    });
    if (run && run.requestHash !== requestHash) {
      throw new ApiError(
        422,
        "idempotency_key_reused",
        "This Idempotency-Key was used for another request.",
      );
    }
    const token = TOKEN_PREFIX + randomBytes(32).toString("base64url");
    const isStored = run && (await store.addToken(run.id, sha256(token)));
    // If the run under this key was deleted meanwhile, the key is free again.
    return isStored ? { run, token, isReplay: run.id !== id } : create({ body, ...request });
  };
  return create;
}

/** Stored hashes must stay valid, so this names its fields rather than take the whole binding. */
function hashOf(format: string, body: unknown): string {
  const { seen_in, ...request } = Object(body);
  const { instruction, input, output_schema, description, primary_output_keys, rewrite } =
    bindRequest(request);
  const schema = output_schema.source === "default" ? null : output_schema;
  const fields = [format, instruction, input, schema, description, primary_output_keys];
  const added = Object.entries({ seen_in, rewrite: rewrite && (rewrite.target ?? true) });
  return sha256(sortedJson([...fields, ...added.filter(([, value]) => (value ?? null) !== null)]));
}
