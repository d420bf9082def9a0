import { factTypes, loadContracts } from "@factgate/contract-dsl";
import { contractRoot } from "../contracts.js";
import { print } from "../terminal.js";
import { isFileName, replaceFile } from "../write-file.js";
import { readSamples } from "./read-samples.js";

export async function types(
  dir: string | undefined,
  { sample = [], out }: { sample?: string[]; out?: string },
): Promise<void> {
  const text = factTypes(await loadContracts(contractRoot(dir)), await readSamples(sample));
  await (isFileName(out) ? replaceFile(out, text, sample) : print(text.trimEnd()));
}
