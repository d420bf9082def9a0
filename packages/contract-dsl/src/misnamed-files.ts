import { basename } from "node:path";
import { findDocuments, type Issue, parseDocument, readSource } from "@factgate/okf";
import { z } from "zod";
import { FILE_PREFIX } from "./load-contracts.js";

const claimsToBeContract = { schema: z.object({ type: z.literal("contract") }) };

/** Warnings for Markdown files that say `type: contract` but are not named so as to be loaded. */
export async function misnamedFiles(folder: string): Promise<Issue[]> {
  const { documents } = await findDocuments(folder, "");
  const warnings: Issue[] = [];
  for (const { file } of documents) {
    if (basename(file).startsWith(FILE_PREFIX)) continue;
    const read = await readSource(file);
    const document = read.ok ? parseDocument(read.source, file, claimsToBeContract) : read;
    if (!document.ok) continue;
    const message = `This contract is never loaded. Start its file name with ${FILE_PREFIX}.`;
    warnings.push(document.locate({ code: "misnamed_file", message, at: ["type"] }));
  }
  return warnings;
}
