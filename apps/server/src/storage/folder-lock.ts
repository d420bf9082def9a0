import { join } from "node:path";
import { getOwn } from "@factgate/path/internal";
import { SettingError } from "../setting-error.js";

/** Time for a server that was just killed to be gone. */
const WAIT_MS = 1000;

/**
 * Keeps other servers out of a folder, and gives the function that lets them in again. The lock is an
 * open transaction on an empty database, so the system frees it however the process ends.
 */
export async function lockFolder(folder: string): Promise<() => void> {
  const { default: Database } = await import("libsql");
  const lock = new Database(join(folder, "runs.lock"));
  try {
    lock.exec(`pragma busy_timeout = ${WAIT_MS}; pragma journal_mode = off; begin exclusive`);
  } catch (error) {
    lock.close();
    if (getOwn(error, "code") !== "SQLITE_BUSY") throw error;
    throw new SettingError(
      "Another server is using the folder of --data. Stop it, choose another folder, or set DATABASE_URL for both.",
    );
  }
  return () => lock.close();
}
