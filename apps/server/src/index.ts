import { CommanderError } from "commander";
import { createApp } from "./app.js";
import { readSettings } from "./settings.js";

const IDLE_SWEEP_MS = 100;

async function serve(): Promise<void> {
  const settings = readSettings(process.argv, process.env);
  const app = await createApp(settings, process.env);
  await app.listen({ host: settings.host, port: settings.port });

  const stop = (): void => {
    // A connection that is kept alive would hold the close long after its last request.
    setInterval(() => app.server.closeIdleConnections(), IDLE_SWEEP_MS).unref();
    void app.close();
  };
  process.once("SIGTERM", stop).once("SIGINT", stop);
}

try {
  await serve();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const isExpected = error instanceof Error && ("code" in error || "issues" in error);
  console.error(isExpected ? `factgate-server: ${error.message}` : error);
  process.exit(2);
}
