import { access, constants, mkdir, open, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { checkFreeSpace } from "../free-space.js";
import type { FileRef, MediaStore } from "./media-store.js";

export async function diskStore(root: string): Promise<MediaStore> {
  await mkdir(root, { recursive: true, mode: 0o700 });
  const pathOf = ({ runId, fileKey }: FileRef): string => join(root, runId, fileKey);
  return {
    async write(file, bytes) {
      const folder = join(root, file.runId);
      await mkdir(folder, { recursive: true });
      await writeFile(pathOf(file), bytes, { flush: true });
      await Promise.all([folder, root].map(flushFolder));
    },
    read: async (file, range) => (await open(pathOf(file))).createReadStream(range),
    confirm: (file) => access(pathOf(file), constants.R_OK),
    remove: (file) => rm(pathOf(file), { force: true }),
    removeRun: (runId) => rm(join(root, runId), { recursive: true, force: true }),
    async check() {
      await access(root, constants.W_OK);
      await checkFreeSpace(root);
    },
  };
}

/** A new file survives a power cut only once its folder's entry does. Windows has no such call. */
async function flushFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
