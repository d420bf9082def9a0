import { readdir } from "node:fs/promises";
import { join, posix } from "node:path";

/** What a folder holds at any depth, by paths such as `img/a.png`. */
export interface Listing {
  readonly files: string[];
  /** Links, pipes, and subfolders that cannot be read. */
  readonly others: string[];
}

/** Lists a folder, and follows no link. */
export async function listFiles(folder: string): Promise<Listing> {
  const files: string[] = [];
  const others: string[] = [];
  const visit = async (subfolder: string): Promise<void> => {
    for (const entry of await readdir(join(folder, subfolder), { withFileTypes: true })) {
      const name = posix.join(subfolder, entry.name);
      if (entry.isDirectory()) await visit(name).catch(() => others.push(name));
      else (entry.isFile() ? files : others).push(name);
    }
  };
  await visit("");
  return { files: files.sort(), others: others.sort() };
}
