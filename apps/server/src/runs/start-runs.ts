import { join } from "node:path";
import { extractorFromEnv } from "@factgate/receipt";
import type { FastifyBaseLogger } from "fastify";
import { diskStore } from "../media/disk-store.js";
import { Files } from "../media/files.js";
import type { MediaStore } from "../media/media-store.js";
import type { Env, Settings } from "../settings.js";
import { Database } from "../storage/database.js";
import { postgres, sqlite } from "../storage/dialects.js";
import { LedgerStore } from "../storage/ledger-store.js";
import { RunStore } from "../storage/run-store.js";
import { WorkPool } from "../work/work-pool.js";
import { examiner } from "./examiner.js";
import { loadFormats } from "./formats.js";
import { Runs } from "./life-cycle.js";
import { runCreator } from "./run-creator.js";
import { settler } from "./settler.js";

export type RunServices = Awaited<ReturnType<typeof startRuns>>;

/** Opens the database and the media store that the settings name, and joins the parts of runs. */
export async function startRuns(
  settings: Settings,
  env: Env,
  publicUrl: () => string,
  log: FastifyBaseLogger,
) {
  const formats = await loadFormats(settings.formats);
  const extractor = await extractorFromEnv(env, {
    onFailure: (failure) => log.warn(failure, "the extractor gave no answer"),
  });
  const database = await Database.open(
    await (env.DATABASE_URL ? postgres(env.DATABASE_URL) : sqlite(settings.data)),
  );
  const files = new Files(await mediaStore(settings, env), {
    maxBytes: settings.maxFileBytes,
    publicUrl,
  });
  const pool = new WorkPool();
  const parts = {
    store: new RunStore(database),
    ledger: new LedgerStore(database),
    files,
    examine: examiner(pool),
  };
  return {
    ...parts,
    publicUrl,
    create: runCreator(parts.store, formats),
    runs: new Runs({ ...parts, settle: settler({ ...parts, extractor }) }),
    checks: { database: () => database.check(), media: () => files.check() },
    close: () => Promise.all([pool.close(), database.close()]),
  };
}

async function mediaStore({ s3Bucket, s3Endpoint, data }: Settings, env: Env): Promise<MediaStore> {
  if (!s3Bucket) return diskStore(join(data, "media"));
  const { s3Store } = await import("../media/s3-store.js");
  return s3Store(s3Bucket, s3Endpoint, env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1");
}
