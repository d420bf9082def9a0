import { setMaxListeners } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { FastifyBaseLogger } from "fastify";
import type { Clock } from "../clock.js";
import { loggable } from "../loggable.js";
import { diskStore } from "../media/disk-store.js";
import { Files } from "../media/files.js";
import type { MediaStore } from "../media/media-store.js";
import type { Env, Settings } from "../settings.js";
import { Database } from "../storage/database.js";
import { postgres, sqlite } from "../storage/dialects.js";
import { DueStore } from "../storage/due-store.js";
import { EvidenceStore } from "../storage/evidence-store.js";
import { LedgerStore } from "../storage/ledger-store.js";
import { ReceiptStore } from "../storage/receipt-store.js";
import { RunStore } from "../storage/run-store.js";
import { SettlementStore } from "../storage/settlement-store.js";
import { sweep } from "../sweeper/sweeper.js";
import { signerOf } from "../sweeper/webhooks.js";
import { WorkPool } from "../work/work-pool.js";
import { examiner } from "./examiner.js";
import { loadFormats } from "./formats.js";
import { Runs } from "./life-cycle.js";
import { OpenRuns } from "./open-runs.js";
import { createRunCounters } from "./run-counters.js";
import { runCreator } from "./run-creator.js";
import { Settler } from "./settler.js";
import { startExtractor } from "./start-extractor.js";
import { Waiters } from "./waiters.js";

interface Host {
  readonly env: Env;
  readonly clock: Clock;
  readonly log: FastifyBaseLogger;
  /** Known only once the server listens. */
  readonly publicUrl: () => string;
}

export type RunServices = Awaited<ReturnType<typeof startRuns>>;

/** Opens the database and the media store that the settings name, joins the parts of runs, and starts the sweeper. */
export async function startRuns(settings: Settings, { env, clock, log, publicUrl }: Host) {
  const formats = await loadFormats(settings.formats);
  const signer = signerOf(env.FACTGATE_WEBHOOK_SECRET, formats.values());
  // Here the deadline is a verdict, so other callers' work must not bring it nearer.
  const pool = new WorkPool({ cores: availableParallelism() });
  const extractor = await startExtractor(env, pool, log);
  const database = await Database.open(
    await (env.DATABASE_URL ? postgres(env.DATABASE_URL) : sqlite(settings.data)),
    log,
  );
  const files = new Files(await mediaStore(settings, env), {
    maxBytes: settings.maxFileBytes,
    publicUrl,
  });

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const report = (error: unknown) =>
    log.error({ error: loggable(error) }, "background work failed");
  const parts = {
    ...storesOn(database, clock),
    files,
    clock,
    log,
    report,
    stopped: stop.signal,
    examine: examiner(pool),
    counters: createRunCounters(),
  };
  const settler = new Settler({ ...parts, extractor });
  const waiters = new Waiters(parts.store, clock);
  parts.settlements.events.on("settled", ({ id, format, outcome }) => {
    waiters.wake(id);
    const code = (outcome.error ?? outcome.output_error)?.code ?? "none";
    parts.counters.settled.inc({ format, status: outcome.status, code });
  });
  const runs = new Runs({ ...parts, settler, waiters });
  const sweeping = sweep({ ...parts, settler, runs, signer });

  return {
    store: parts.store,
    ledger: parts.ledger,
    counters: parts.counters,
    files,
    formats,
    publicUrl,
    waiters,
    runs,
    open: new OpenRuns(parts),
    create: runCreator({ ...parts, formats, pool }),
    checks: { database: () => database.check(), media: () => files.check() },
    async close(): Promise<void> {
      stop.abort();
      await sweeping;
      await Promise.all([pool.close(), database.close()]);
    },
  };
}

function storesOn(database: Database, clock: Clock) {
  const ledger = new LedgerStore(database, clock);
  return {
    ledger,
    store: new RunStore(database, clock),
    evidence: new EvidenceStore(database, clock),
    settlements: new SettlementStore(database, clock),
    due: new DueStore(database, clock),
    receipts: new ReceiptStore(database, ledger),
  };
}

async function mediaStore({ s3Bucket, s3Endpoint, data }: Settings, env: Env): Promise<MediaStore> {
  if (!s3Bucket) return diskStore(join(data, "media"));
  const { s3Store } = await import("../media/s3-store.js");
  return s3Store(s3Bucket, s3Endpoint, env.AWS_REGION || env.AWS_DEFAULT_REGION || "us-east-1");
}
