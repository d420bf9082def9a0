import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { SnapshotError, systemCodeOf } from "./errors.js";
import type { RemoteSettings } from "./settings.js";
import { sha256 } from "./sha256.js";
import { type Verified, verifySnapshot } from "./snapshot.js";
import { writeAtomically } from "./write-atomically.js";

export interface Active extends Verified {
  readonly etag: string | null;
}

const FILE_NAME = "snapshot.json";

const savedSchema = z.object({
  format: z.literal(1),
  checksum: z.string(),
  /** `origin` is a hash of the URL, whose query could hold a secret. */
  content: z.object({ origin: z.string(), etag: z.string().nullable(), snapshot: z.unknown() }),
});

export async function saveSnapshot(
  { cacheDir, url }: RemoteSettings,
  { etag, snapshot }: Active,
): Promise<void> {
  if (cacheDir === undefined) return;
  const content = { origin: sha256(url), etag, snapshot };
  const text = JSON.stringify({ format: 1, checksum: sha256(JSON.stringify(content)), content });

  try {
    await mkdir(cacheDir, { recursive: true });
    await writeAtomically(join(cacheDir, FILE_NAME), text);
  } catch (error) {
    const message = `The snapshot is active, but CONTRACT_CACHE_DIR could not be written (${systemCodeOf(error)}).`;
    throw new SnapshotError("save_failed", message);
  }
}

/** The saved snapshot, verified again, if there is one. A bad one is a {@link SnapshotError}. */
export async function restoreSnapshot({
  cacheDir,
  url,
  set,
}: RemoteSettings): Promise<Active | undefined> {
  if (cacheDir === undefined) return undefined;
  const ignored = (cause: string) =>
    new SnapshotError("restore_failed", `The saved snapshot was ignored. ${cause}`);
  let saved: z.output<typeof savedSchema>;
  try {
    saved = savedSchema.parse(JSON.parse(await readFile(join(cacheDir, FILE_NAME), "utf8")));
    if (saved.checksum !== sha256(JSON.stringify(saved.content))) throw new Error("Bad checksum");
  } catch (error) {
    const code = systemCodeOf(error);
    if (code === "ENOENT") return undefined;
    throw ignored(
      code === "unknown" ? "It is damaged, or of a later format." : `It cannot be read (${code}).`,
    );
  }

  const { origin, etag, snapshot } = saved.content;
  if (origin !== sha256(url)) throw ignored("It came from another URL.");
  try {
    return { ...(await verifySnapshot(snapshot, set)), etag };
  } catch (error) {
    throw error instanceof SnapshotError ? ignored(error.message) : error;
  }
}
