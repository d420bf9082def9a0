import { basename } from "node:path";
import { dataOf } from "@factgate/adapters";
import type { Sample } from "@factgate/contract-dsl";
import { readJson } from "../input.js";
import { recordedIdOf } from "../mcp/recordings.js";

/** The data of each file, under the schema id that its name has if the proxy recorded it. */
export async function readSamples(files: readonly string[] = []): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const file of files) {
    const schema = recordedIdOf(basename(file));
    for (const data of dataOf([await readJson(file)])) samples.push({ data, schema });
  }
  return samples;
}
