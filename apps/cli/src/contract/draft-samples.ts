import { structureIn } from "@factgate/path/internal";
import { parseJsonOf, readText } from "../input.js";

export const UNRELATED_SAMPLES =
  "The samples have unrelated shapes, as when a tool reads any file or runs any query. Such a tool is better left without a contract.";

/** The replies to draft from. A file named `.json` must be JSON, and any other may be text. */
export async function readDraftSamples(files: readonly string[]): Promise<unknown[]> {
  const samples: unknown[] = [];
  for (const file of files) samples.push(await sampleOf(file, await readText(file)));
  return samples;
}

async function sampleOf(file: string, text: string): Promise<unknown> {
  if (/\.json$/i.test(file)) return parseJsonOf(file, text);
  return file.endsWith(".txt") ? text : (structureIn(text) ?? text);
}
