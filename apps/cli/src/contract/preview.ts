import { loadContractFile, reportPreview } from "@factgate/contract-dsl/internal";
import { NO_DATA_PART, previewReply, readsText } from "@factgate/projection/internal";
import { Failure } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { parseReplyOf, readText } from "../input.js";
import { print, printJson } from "../terminal.js";
import { formatPreview } from "./format-preview.js";

interface Flags {
  readonly sample: string;
  readonly contract: string;
  readonly output: OutputMode | "prompt";
}

export async function preview(flags: Flags): Promise<void> {
  const file = await loadContractFile(flags.contract);
  const { contract } = file;
  const text = await readText(flags.sample);
  const previewed = previewReply(
    contract,
    await parseReplyOf(flags.sample, text, readsText(contract)),
  );
  if (!previewed) throw new Failure("no_data_part", NO_DATA_PART);
  const { prompt, ...report } = reportPreview(file, previewed);
  if (flags.output === "json") return printJson(report);
  await print(flags.output === "prompt" ? prompt : formatPreview(report));
}
