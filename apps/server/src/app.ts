import { ResponseContractCache } from "@factgate/cache";
import { loadRouting } from "@factgate/routing";
import { guardAccess } from "./http/access.js";
import { type App, createHttpServer } from "./http/server.js";
import { createMetrics } from "./metrics.js";
import { addContractRoutes } from "./routes/contracts.js";
import { addOperationRoutes } from "./routes/operations.js";
import { addProjectionRoutes } from "./routes/projection.js";
import { addSchemaRoutes } from "./routes/schemas.js";
import { addSnapshotRoutes } from "./routes/snapshot.js";
import type { Env, Settings } from "./settings.js";
import { startSyncer } from "./syncer/syncer.js";

/** Starts every part of the server and joins them. Closing the app stops them again. */
export async function createApp(settings: Settings, env: Env): Promise<App> {
  const app = await createHttpServer(settings);
  const routing = await loadRouting(settings.rules);
  const cache = ResponseContractCache.fromEnv({
    ...env,
    CONTRACT_ROOT: settings.contracts ?? env.CONTRACT_ROOT,
  });
  await cache.start();
  const syncer = await startSyncer(settings, app.log);
  const metrics = createMetrics(app, cache, syncer);
  app.addHook("onClose", () => Promise.all([cache.close(), syncer?.close()]));

  guardAccess(app, settings);
  addProjectionRoutes(app, { cache, routing, metrics });
  addContractRoutes(app);
  addSchemaRoutes(app);
  addSnapshotRoutes(app, syncer);
  addOperationRoutes(app, { cache, syncer, metrics });
  return app;
}
