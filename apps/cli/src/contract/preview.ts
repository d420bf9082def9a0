import { loadContract } from "@factgate/contract-dsl";
import { previewReply } from "@factgate/conversation/internal";
import { jsonTextOf } from "@factgate/path/internal";
import { readsText } from "@factgate/projection/internal";
import { Failure } from "../failure.js";
import type { OutputMode } from "../flags.js";
import { NO_DATA_PART, parseReplyOf, readText } from "../input.js";
import { print, printJson } from "../terminal.js";
import { formatPreview } from "./format-preview.js";

interface Flags {
  readonly sample: string;
  readonly contract: string;
  readonly output: OutputMode;
}

export async function preview(flags: Flags): Promise<void> {
  const contract = await loadContract(flags.contract);
  const text = await readText(flags.sample);
  const previewed = previewReply(
    contract,
    await parseReplyOf(flags.sample, text, readsText(contract)),
  );
  if (!previewed) throw new Failure("no_data_part", NO_DATA_PART);
  const { projection, warnings, data } = previewed;
  if (flags.output === "json") return printJson({ ...projection, warnings });
  // Indentation should not count as saved.
  const size = Buffer.byteLength(typeof data === "string" ? data : (jsonTextOf(data) ?? text));
  await print(formatPreview(projection, warnings, size));
}
