import { existsSync } from "node:fs";
import { join } from "node:path";
import { checkContracts, draftContract } from "@factgate/contract-dsl";
import { CONTRACT_PREFIX, haveUnrelatedShapes } from "@factgate/contract-dsl/internal";
import { fileNameOf, findRecordings } from "@factgate/mcp/internal";
import { draftSamples } from "@factgate/projection/internal";
import { Failure, reportFailure, withFile } from "../failure.js";
import { plain } from "../terminal.js";
import { createFile } from "../write-file.js";
import { readDraftSamples, UNRELATED_SAMPLES } from "./draft-samples.js";

/** Drafts a contract for each recorded tool that has none in `outDir` yet. */
export async function draftRecorded(folder: string, outDir: string, hide?: boolean): Promise<void> {
  const recordings = await withFile(folder, () => findRecordings(folder));
  if (recordings.size === 0)
    throw new Failure(
      "usage",
      `${folder} has no <id>.<n>.json or .txt. See factgate mcp --record.`,
    );
  const existing = existsSync(outDir) ? (await checkContracts(outDir)).contracts : [];

  for (const [schema, files] of recordings) {
    const file = join(outDir, `${CONTRACT_PREFIX}${fileNameOf(schema)}.md`);
    if (existsSync(file) || existing.some((contract) => contract.schema === schema)) {
      console.error(`Kept the contract for ${plain(schema)}.`);
      continue;
    }
    try {
      const samples = draftSamples(await readDraftSamples(files));
      if (haveUnrelatedShapes(samples)) {
        console.error(`Wrote no contract for ${plain(schema)}. ${UNRELATED_SAMPLES}`);
        continue;
      }
      await createFile(file, draftContract(samples, { schema, hide }));
      console.error(`Wrote ${plain(file)}. Review it.`);
    } catch (error) {
      // One tool's damaged recording must not cost the others their drafts.
      process.exitCode = await reportFailure(error);
    }
  }
}
