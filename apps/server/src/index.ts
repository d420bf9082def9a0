import { CommanderError } from "commander";
import { createApp } from "./app.js";
import { readSettings } from "./settings.js";
import { stopOnSignal } from "./stop-on-signal.js";

async function serve(): Promise<void> {
  // A log that nobody reads any more is no reason to stop serving.
  process.stdout.on("error", () => {});
  const settings = readSettings(process.argv, process.env);
  const app = await createApp(settings, process.env);
  stopOnSignal(app);
  await app.listen({ host: settings.host, port: settings.port });
}

try {
  await serve();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  const isExpected = error instanceof Error && ("code" in error || "issues" in error);
  console.error(isExpected ? `factgate-server: ${error.message}` : error);
  process.exit(2);
}
