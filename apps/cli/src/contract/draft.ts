import { draftContract } from "@factgate/contract-dsl";
import { haveUnrelatedShapes } from "@factgate/contract-dsl/internal";
import { draftSamples, NOTHING_TO_DRAFT } from "@factgate/projection/internal";
import { Failure } from "../failure.js";
import { plain, print } from "../terminal.js";
import { createFile, isFileName, replaceFile } from "../write-file.js";
import { draftRecorded } from "./draft-recorded.js";
import { readDraftSamples, UNRELATED_SAMPLES } from "./draft-samples.js";

interface Flags {
  readonly sample?: string[];
  readonly recorded?: string;
  readonly outDir?: string;
  readonly out?: string;
  readonly schema?: string;
  readonly hide?: boolean;
  readonly force?: boolean;
}

export async function draft(flags: Flags): Promise<void> {
  const { sample, recorded, outDir, out, schema, hide, force } = flags;
  if (recorded !== undefined && outDir !== undefined) return draftRecorded(recorded, outDir, hide);
  if (!sample)
    throw new Failure("usage", "Give --sample FILE, or --recorded DIR with --out-dir DIR.");
  const samples = draftSamples(await readDraftSamples(sample), schema);
  if (samples.length === 0) throw new Failure("no_data_part", NOTHING_TO_DRAFT);
  if (haveUnrelatedShapes(samples)) throw new Failure("unrelated_samples", UNRELATED_SAMPLES);
  const text = draftContract(samples, { schema, hide });
  if (!isFileName(out)) return print(text.trimEnd());
  await (force ? replaceFile(out, text, sample) : createFile(out, text));
  console.error(`Wrote ${plain(out)}. Review it, then try it with factgate contract preview.`);
}
