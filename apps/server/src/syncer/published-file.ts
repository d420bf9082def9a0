import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Snapshot } from "@factgate/cache";
import { sha256, writeAtomically } from "@factgate/cache/internal";
import * as z from "zod";
import { snapshotShape } from "./snapshot-shape.js";

const fileSchema = z.object({
  format: z.literal(1),
  checksum: z.string(),
  sets: z.array(snapshotShape),
});

export async function savePublished(file: string, sets: readonly Snapshot[]): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeAtomically(
    file,
    JSON.stringify({ format: 1, checksum: sha256(JSON.stringify(sets)), sets }),
  );
}

/** The sets that were last published. It throws if the file is there but damaged. */
export async function loadPublished(file: string): Promise<Snapshot[]> {
  const text = await readFile(file, "utf8").catch((error) => {
    if (error.code !== "ENOENT") throw error;
  });
  if (text === undefined) return [];
  const { checksum, sets } = fileSchema.parse(JSON.parse(text));
  if (checksum !== sha256(JSON.stringify(sets))) throw new Error("The checksum is wrong.");
  return sets;
}
