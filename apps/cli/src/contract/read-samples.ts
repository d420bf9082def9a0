import { basename } from "node:path";
import type { Sample } from "@factgate/contract-dsl";
import { sampleIn, unwrap, valuesOf } from "@factgate/projection/internal";
import { readReply } from "../input.js";
import { sampleIdOf } from "./sample-names.js";

/** The data of each file, under the schema id that its name has, if it has one. */
export async function readSamples(files: readonly string[] = []): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const file of files) {
    const schema = sampleIdOf(basename(file));
    for (const part of unwrap(await readReply(file, !file.endsWith(".json"))).parts) {
      const data = valuesOf(part).at(-1) ?? part.text;
      samples.push({ data, schema, name: file, dataFor: (contract) => sampleIn(contract, part) });
    }
  }
  return samples;
}
