import type { Socket } from "node:net";
import type { App } from "./http/server.js";

const SWEEP_MS = 100;
/** Longer than a call to the model may take. */
const DEADLINE_MS = 70_000;

/** On SIGTERM or SIGINT, lets open requests finish and then closes the app. */
export function stopOnSignal(app: App): void {
  const sockets = new Set<Socket>();
  app.server.on("connection", (socket: Socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
  });

  // A connection that is kept alive, or has never spoken, would hold the close for minutes.
  const sweep = (): void => {
    app.server.closeIdleConnections();
    for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
  };
  const stop = (): void => {
    setInterval(sweep, SWEEP_MS).unref();
    setTimeout(() => app.server.closeAllConnections(), DEADLINE_MS).unref();
    void app.close().then(() => process.exit());
  };
  process.once("SIGTERM", stop).once("SIGINT", stop);
}
