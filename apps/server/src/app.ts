import { ResponseContractCache } from "@factgate/cache";
import { loadContracts } from "@factgate/contract-dsl";
import { loadRouting } from "@factgate/routing";
import { type Clock, systemClock } from "./clock.js";
import { guardAccess } from "./http/access.js";
import { type App, createHttpServer } from "./http/server.js";
import { createMetrics } from "./metrics.js";
import { addAgentRoutes } from "./routes/agent.js";
import { addContractRoutes } from "./routes/contracts.js";
import { addMediaRoute } from "./routes/media.js";
import { addOperationRoutes } from "./routes/operations.js";
import { addPlaygroundRoutes } from "./routes/playground.js";
import { addProjectionRoutes } from "./routes/projection.js";
import { addRunRoutes } from "./routes/runs.js";
import { addSchemaRoutes } from "./routes/schemas.js";
import { addSnapshotRoutes } from "./routes/snapshot.js";
import { startRuns } from "./runs/start-runs.js";
import type { Env, Settings } from "./settings.js";
import { startSyncer } from "./syncer/syncer.js";
import { WorkPool } from "./work/work-pool.js";

/** Starts every part of the server and joins them. Closing the app stops them again. */
export async function createApp(
  settings: Settings,
  env: Env,
  clock: Clock = systemClock,
): Promise<App> {
  const app = await createHttpServer(settings);
  const routing = await loadRouting(settings.rules);
  const root = settings.contracts ?? env.CONTRACT_ROOT;
  const cache = ResponseContractCache.fromEnv({ ...env, CONTRACT_ROOT: root });
  await cache.start();
  const baseline = await loadContracts(root?.trim() || undefined);
  // Not the pool of runs, so that schemas and replies cannot hold those up.
  const pool = new WorkPool();
  app.addHook("onClose", () => pool.close());
  // Kept, because the app forgets it on closing, while uploads may still be ending.
  let origin = "";
  app.server.once("listening", () => {
    origin = app.listeningOrigin;
  });
  const publicUrl = () => settings.publicUrl ?? origin;
  const services = await startRuns(settings, { env, clock, log: app.log, publicUrl });
  // Only now, since it writes to the folder that the runs have locked.
  const syncer = await startSyncer(settings, app.log);
  // Otherwise the close would wait for them.
  app.addHook("preClose", async () => services.waiters.close());
  const metrics = createMetrics(app, cache, syncer);
  for (const counter of Object.values(services.counters)) metrics.registry.registerMetric(counter);
  app.addHook("onClose", () => Promise.all([cache.close(), syncer?.close(), services.close()]));

  guardAccess(app, settings, services.store);
  addProjectionRoutes(app, { cache, baseline, routing, metrics, pool });
  addContractRoutes(app, pool);
  addSchemaRoutes(app, pool);
  addSnapshotRoutes(app, syncer);
  addRunRoutes(app, services);
  addAgentRoutes(app, services, settings.maxFileBytes);
  addMediaRoute(app, services);
  addPlaygroundRoutes(app, pool);
  addOperationRoutes(app, { cache, syncer, metrics, checks: services.checks });
  return app;
}
