import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unescape as decodePercent } from "node:querystring";
import { getOwn } from "@factgate/path/internal";

/** It names only recordings, since the folder may hold other files, and hides itself too. */
const IGNORED =
  "# Raw results, which may hold secrets.\n/.gitignore\n/*.[0-9]*.json\n/*.[0-9]*.txt\n";

/** Saves one result. It never rejects. */
export type Recorder = (schemaId: string, data: unknown, text?: string) => Promise<void>;

/** A tool's name comes from outside, and must not choose a folder or hide a file. */
export function fileNameOf(schemaId: string): string {
  return encodeURIComponent(schemaId).replace(/^\./, "%2E").replaceAll("*", "%2A");
}

function recordedIdOf(fileName: string): string | undefined {
  const encoded = /^([^.].*)\.\d+\.(?:json|txt)$/.exec(fileName)?.[1];
  return encoded && decodePercent(encoded);
}

/**
 * Saves data as `<id>.<n>.json` and text as `<id>.<n>.txt`, for the owner's eyes only, and never
 * over an earlier file.
 */
export async function createRecorder(
  folder: string,
  warn: (message: string) => void,
): Promise<Recorder> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await keepOutOfGit(folder);
  const lastNumbers = new Map<string, number>();

  async function save(schemaId: string, extension: string, text: string): Promise<void> {
    for (;;) {
      const number = (lastNumbers.get(schemaId) ?? 0) + 1;
      lastNumbers.set(schemaId, number);
      const file = join(folder, `${fileNameOf(schemaId)}.${number}.${extension}`);
      try {
        return await writeFile(file, text, { flag: "wx", mode: 0o600 });
      } catch (error) {
        if (getOwn(error, "code") === "EEXIST") continue;
        // A full disk leaves a file that is empty or cut short.
        await rm(file, { force: true }).catch(() => {});
        throw error;
      }
    }
  }

  return async (schemaId, data, text) => {
    try {
      if (text !== undefined) await save(schemaId, "txt", text);
      else await save(schemaId, "json", `${JSON.stringify(data)}\n`);
    } catch (error) {
      const code = getOwn(error, "code");
      const cause = code ? `Its file could not be written (${code}).` : "It is nested too deeply.";
      warn(`A result was not recorded. ${cause}`);
    }
  };
}

/** A `.gitignore` that is there already is the user's word. */
async function keepOutOfGit(folder: string): Promise<void> {
  try {
    await writeFile(join(folder, ".gitignore"), IGNORED, { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (getOwn(error, "code") !== "EEXIST") throw error;
  }
}

/** The recorded files of a folder, by schema id. */
export async function findRecordings(folder: string): Promise<Map<string, string[]>> {
  const recordings = new Map<string, string[]>();
  for (const name of (await readdir(folder)).sort()) {
    const schemaId = recordedIdOf(name);
    if (schemaId === undefined) continue;
    recordings.set(schemaId, [...(recordings.get(schemaId) ?? []), join(folder, name)]);
  }
  return recordings;
}
