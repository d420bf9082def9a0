import { ClientError } from "./client-error.js";
import { type Connection, request } from "./connection.js";
import { evidenceBatches } from "./evidence-batches.js";
import { fileBodyOf } from "./file-body.js";
import { handIn } from "./hand-in.js";
import { holdToSchema, schemaOf, validatorIn } from "./hold-to-schema.js";
import { jsonOf } from "./json-of.js";
import { type RunRequest, requestBodyOf, type TextRequest } from "./request-body.js";
import { IF_TURNED_AWAY, REPEATABLE, retrying } from "./retry.js";
import type { CallOptions, CreateOptions, Runs } from "./runs.js";
import type { Call } from "./send.js";
import type { Run, RunRef } from "./shapes.js";
import { formatRunsPath, queryOf, runPath } from "./urls.js";
import { waitUntilSettled } from "./wait.js";

/** The routes of runs, over one connection. */
export function createRuns(connection: Connection): Runs {
  const runs: Runs = {
    create: (asked = {}, options = {}) => createRun(connection, asked, options),

    async get(run, { signal } = {}) {
      const schema = schemaOf(run);
      const call = { method: "GET", path: runPath(run), signal } as const;
      return holdToSchema(await request(connection, call), schema);
    },

    async wait(run, options = {}) {
      const schema = schemaOf(run);
      return holdToSchema(await waitUntilSettled(connection, runPath(run), options), schema);
    },

    async list(query = {}, { signal } = {}) {
      return request(connection, { method: "GET", path: `/v1/runs${queryOf(query)}`, signal });
    },

    async cancel(run, { signal } = {}) {
      const schema = schemaOf(run);
      const call = { method: "POST", path: runPath(run, "/cancel"), signal } as const;
      return holdToSchema(await request(connection, call), schema);
    },

    delete: (run, options = {}) => deleteRun(connection, run, options),

    async addEvidence(run, evidence, options) {
      for (const batch of evidenceBatches(evidence)) {
        await request(connection, post(run, "/evidence", batch, options), IF_TURNED_AWAY);
      }
    },

    async addArtifact(run, file, options) {
      return request(connection, post(run, "/artifacts", file, options));
    },

    async upload(run, { name, data }, { signal } = {}) {
      return connection.send({
        method: "POST",
        path: runPath(run, "/files") + queryOf({ file_name: name }),
        headers: { "content-type": "application/octet-stream" },
        body: fileBodyOf(data),
        signal,
      });
    },

    async submit(run, output, options) {
      await request(connection, post(run, "/output", output, options));
    },

    async handIn(run, work, options) {
      return handIn(work, {
        upload: (file) => runs.upload(run, file, options),
        submit: (output) => runs.submit(run, output, options),
      });
    },

    async finish(run, closing = {}, options = {}) {
      const schema = schemaOf(run);
      return holdToSchema(
        await request(connection, post(run, "/finish", closing, options)),
        schema,
      );
    },
  };
  return runs;
}

function post(run: RunRef, step: string, value: unknown, { signal }: CallOptions = {}): Call {
  return { method: "POST", path: runPath(run, step), body: jsonOf(value), signal };
}

async function createRun<Output>(
  connection: Connection,
  asked: RunRequest<Output> | TextRequest,
  { signal, idempotencyKey = randomKey() }: CreateOptions,
): Promise<Run<Output>> {
  const created = await request<Run>(connection, {
    method: "POST",
    path: formatRunsPath(asked.format ?? "default"),
    headers: { "idempotency-key": idempotencyKey },
    body: requestBodyOf(asked),
    signal,
  });
  const schema = "json" in asked ? undefined : validatorIn(asked.schema);
  // A replay can have an output already.
  const run = await holdToSchema<Run<Output>>(created, schema);
  return schema ? { ...run, schema } : run;
}

/** `crypto.randomUUID` is missing from a page that is not served over https. */
function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function deleteRun(
  { send, delay }: Connection,
  run: RunRef,
  { signal }: CallOptions,
): Promise<void> {
  const call = { method: "DELETE", path: runPath(run), signal } as const;
  const attempt = (failures: number) =>
    send(call).catch((error) => {
      // An earlier attempt, whose answer was lost, may have removed the run.
      const isGone = failures > 0 && error instanceof ClientError && error.status === 404;
      if (!isGone) throw error;
    });
  await retrying(attempt, REPEATABLE, (milliseconds) => delay(milliseconds, signal));
}
