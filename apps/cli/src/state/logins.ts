// Each login is a file of its own, outside the journal, so that a logout takes it off the disk.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { LoginStore } from "@factgate/mcp";
import { failureIn } from "../failure.js";
import { newName, syncFolder, unlessMissing, writeDurably } from "./folder.js";
import { ensureKey, readKey } from "./key-file.js";
import { decodeRecord, deriveKey, encodeRecord } from "./record.js";

const LOCKING = {
  realpath: false,
  // Longer than a refresh may take. The lock of a killed process is taken over after ten seconds.
  retries: { retries: 450, factor: 1, minTimeout: 100 },
  // A process that was suspended has lost its lock, and should still keep the tokens that it got.
  onCompromised() {},
};

/** The logins in a state's folder. The key is read each time, since `forget` may have replaced it. */
export function openLogins(folder: string): Omit<LoginStore, "commandFor"> {
  return {
    read(server) {
      const record = unlessMissing(() => readFileSync(fileOf(folder, server), "utf8"));
      const key = record && readKey(folder);
      return key ? decodeRecord(record, deriveKey(key, "logins")) : undefined;
    },
    write(server, login) {
      const record = encodeRecord(login, deriveKey(ensureKey(folder), "logins"));
      const draft = join(folder, newName("draft"));
      try {
        writeDurably(draft, record, "wx");
        renameSync(draft, fileOf(folder, server));
        syncFolder(folder);
      } catch (error) {
        rmSync(draft, { force: true });
        throw failureIn(folder, error);
      }
    },
    async exclusively(server, work) {
      const { lock } = (await import("proper-lockfile")).default;
      const release = await lock(fileOf(folder, server), LOCKING);
      try {
        return await work();
      } finally {
        // It fails only if the lock is gone already.
        await release().catch(() => {});
      }
    },
  };
}

/** Whether there was one. It waits for a refresh, which would put the login back. */
export async function deleteLogin(folder: string, server: string): Promise<boolean> {
  const file = fileOf(folder, server);
  if (!existsSync(file)) return false;
  await openLogins(folder).exclusively(server, async () => rmSync(file, { force: true }));
  return true;
}

function fileOf(folder: string, server: string): string {
  return join(folder, `${createHash("sha256").update(server).digest("hex").slice(0, 24)}.login`);
}
