import type { Extractor } from "@factgate/receipt";
import { loadExtractor } from "@factgate/receipt/internal";
import { SchemaError } from "@factgate/schema-subset";
import type { FastifyBaseLogger } from "fastify";
import { hasCode } from "../service-error.js";
import type { Env } from "../settings.js";
import type { WorkPool } from "../work/work-pool.js";

/** The extractor that the environment names, if any. A caller's schema is rewritten for it in a worker. */
export function startExtractor(
  env: Env,
  pool: WorkPool,
  log: FastifyBaseLogger,
): Promise<Extractor | undefined> {
  return loadExtractor(env, (failure) => log.warn(failure, "the extractor gave no answer"), {
    rewrite: (schema) => pool.run("rewriteForExtractor", schema).catch(unlessBusy),
    decode: (schema, answer) => pool.run("decodeExtracted", { schema, answer }).catch(unlessBusy),
  });
}

/** A busy server is an outage. Anything else would happen to this schema again. */
function unlessBusy(error: unknown): never {
  if (hasCode(error, "busy")) throw error;
  throw new SchemaError("too_large", "#", "The schema could not be applied.");
}
